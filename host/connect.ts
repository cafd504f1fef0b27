import type { ReadAsset } from './assets.ts';
import type { Host } from './host.ts';

declare global {
  interface Window {
    /** Put there by the desktop app's preload script. */
    ruledeck?: Host;
  }
}

/** The Host that the page is running in. */
export async function connectHost(): Promise<Host> {
  return window.ruledeck ?? (await import('./browser/host.ts')).createBrowserHost();
}

/** Works in the page and in its workers, since the page is served from the root of its origin. */
export const readAsset: ReadAsset = async (name) => {
  const response = await fetch(`/assets/${name}`);
  if (!response.ok) throw new Error(`Ruledeck's file ${name} is missing. Install it again.`);
  return new Uint8Array(await response.arrayBuffer());
};
