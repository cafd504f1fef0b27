import { strToU8, type Zippable, zipSync } from 'fflate';
import type { ImageFile, ImageSet } from '../../core/print/images.ts';
import type { Fonts } from '../../core/typeset/fonts.ts';
import type { Frame } from '../../core/typeset/frame.ts';
import { decodePictures, paintFrame } from './canvas.ts';

/** A canvas says nothing of its resolution, and shops read it: a pHYs chunk of 11,811 pixels a metre, with its checksum. */
const AT_300_DPI = Uint8Array.of(0, 0, 0, 9, 112, 72, 89, 115, 0, 0, 46, 35, 0, 0, 46, 35, 1, 120, 165, 63, 118);
const PNG_HEADER_BYTES = 33;

/** Paints a set of images and zips them. */
export async function writeArchive({ files, readme }: ImageSet, fonts: Fonts, onImage: (done: number) => void) {
  const archive: Zippable = { 'README.txt': strToU8(readme) };
  const painted = new Map<Frame, Uint8Array>();
  for (const [at, file] of files.entries()) {
    const png = painted.get(file.frame) ?? (await paintPng(file, fonts));
    painted.set(file.frame, png);
    archive[file.path] = png;
    onImage(at + 1);
  }
  return zipSync(archive, { level: 0 });
}

async function paintPng({ frame, pixels, dpi }: ImageFile, fonts: Fonts): Promise<Uint8Array> {
  const canvas = new OffscreenCanvas(pixels.width, pixels.height);
  const context = canvas.getContext('2d', { alpha: false });
  if (!context) throw new Error('There is not enough memory to paint the pictures.');
  await decodePictures(frame.items);
  paintFrame(context, frame, fonts);
  const png = await canvas.convertToBlob();
  const parts = dpi ? [png.slice(0, PNG_HEADER_BYTES), AT_300_DPI, png.slice(PNG_HEADER_BYTES)] : [png];
  return new Uint8Array(await new Blob(parts).arrayBuffer());
}
