import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app, type BrowserWindow, type Rectangle, screen } from 'electron';

type Bounds = Partial<Rectangle> & { isMaximized?: boolean };

const FIRST_BOUNDS = { width: 1280, height: 820 };

const boundsFile = () => join(app.getPath('userData'), 'window.json');

/** Where the window was left, unless that screen has gone or the file is damaged. */
export function lastBounds(): Bounds {
  try {
    const { x, y, width, height, isMaximized } = JSON.parse(readFileSync(boundsFile(), 'utf8'));
    const area = screen.getDisplayMatching({ x, y, width, height }).workArea;
    const isInView = x < area.x + area.width && x + width > area.x && y < area.y + area.height && y + height > area.y;
    return isInView ? { x, y, width, height, isMaximized } : FIRST_BOUNDS;
  } catch {
    return FIRST_BOUNDS;
  }
}

export function rememberBounds(window: BrowserWindow): void {
  try {
    writeFileSync(boundsFile(), JSON.stringify({ ...window.getNormalBounds(), isMaximized: window.isMaximized() }));
  } catch {
    // A full disk must not keep the window from closing.
  }
}
