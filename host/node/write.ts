import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { reasonOf } from './reason.ts';

/** Writes beside the file and then renames, so that a crash leaves the old file or the new one, whole. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const bytes = typeof data === 'string' ? data : Buffer.from(data.buffer, data.byteOffset, data.byteLength);
    await writeFileAtomic(path, bytes);
  } catch (cause) {
    throw new Error(`Cannot write ${path}: ${reasonOf(cause)}.`);
  }
}
