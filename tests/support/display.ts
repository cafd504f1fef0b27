import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Gives Electron a virtual screen for the whole run, on a Linux machine that has none. */
export default async function startDisplay() {
  if (process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) return;
  const flags = ['-displayfd', '1', '-screen', '0', '1600x1000x24', '-nolisten', 'tcp'];
  const xvfb = spawn('Xvfb', flags, { stdio: ['ignore', 'pipe', 'ignore'] });
  await once(xvfb, 'spawn').catch(() => {
    throw new Error('There is no display, and Xvfb is not installed.');
  });
  const [number] = await once(xvfb.stdout, 'data');
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void xvfb.kill();
}
