import { setImmediate } from 'node:timers/promises';

const LONGEST_RUN_MS = 10;
let lastBreath = 0;

/**
 * Small files are read several times as fast by blocking calls. Awaiting this between them lets the app's main
 * process go on serving its window.
 */
export function breathe(): Promise<void> | undefined {
  if (performance.now() - lastBreath < LONGEST_RUN_MS) return;
  lastBreath = performance.now();
  return setImmediate();
}
