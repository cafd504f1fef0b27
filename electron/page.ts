import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol } from 'electron';
import { isInside } from '../host/node/inside.ts';
import { CONTENT_SECURITY_POLICY } from '../host/policy.ts';

export const PAGE_URL = 'app://ruledeck/';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

export function registerScheme(): void {
  const privileges = { standard: true, secure: true, supportFetchAPI: true, codeCache: true };
  protocol.registerSchemesAsPrivileged([{ scheme: 'app', privileges }]);
}

/** Serves the built renderer, and nothing outside it. */
export function servePage(onScript: () => void): void {
  const root = join(app.getAppPath(), 'out/renderer');
  protocol.handle('app', async ({ url }) => {
    // No built file has a name that needs decoding.
    const { pathname } = new URL(url);
    const path = join(root, pathname === '/' ? 'index.html' : pathname);
    const body = url.startsWith(PAGE_URL) && isInside(root, path) && (await readFile(path).catch(() => undefined));
    if (!body) return new Response('Not found', { status: 404 });
    if (extname(path) === '.js') onScript();
    return new Response(new Uint8Array(body), {
      headers: {
        'Content-Type': TYPES[extname(path)] ?? 'application/octet-stream',
        'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      },
    });
  });
}
