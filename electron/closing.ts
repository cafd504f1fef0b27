import type { BrowserWindow } from 'electron';
import type { Desktop } from '../host/node/context.ts';

/** Has the page ask before a window with unsaved work closes. */
export function guardClosing(window: BrowserWindow, ask: () => void): Pick<Desktop, 'markUnsaved' | 'close'> {
  let isUnsaved = false;
  // A page that cannot ask must not hold the window open. Its draft is on disk.
  let canAsk = true;
  window.on('unresponsive', () => (canAsk = false));
  window.on('responsive', () => (canAsk = true));
  window.webContents.on('render-process-gone', () => (isUnsaved = false));

  window.on('close', (event) => {
    if (!isUnsaved || !canAsk) return;
    event.preventDefault();
    ask();
  });

  return {
    markUnsaved(unsaved) {
      isUnsaved = unsaved;
      window.setDocumentEdited(unsaved);
    },
    close() {
      isUnsaved = false;
      window.close();
    },
  };
}
