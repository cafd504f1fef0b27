import { ipcMain } from 'electron';
import { CALL, type Reply } from './channel.ts';
import { PAGE_URL } from './page.ts';
import type { Running } from './running.ts';

/** The one way in from the page. Calls that come before the Host is ready wait here. */
export function answerCalls(running: () => Promise<Running>): void {
  ipcMain.handle(CALL, async ({ senderFrame }, method: unknown, args: unknown): Promise<Reply> => {
    try {
      if (!senderFrame?.url.startsWith(PAGE_URL) || senderFrame.parent) throw new Error('Only Ruledeck may ask this.');
      return { value: await (await running()).call(method, args) };
    } catch (cause) {
      return { error: (cause as Error).message };
    }
  });
}
