import type { BrowserContext } from 'playwright-core';

/** Collects what no test should ever see: a page error, an error in the console, or a request beyond `origin`. */
export function watchForFaults(context: BrowserContext, origin: string) {
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(`Page error: ${fault.error().stack}`));
  context.on('console', (message) => {
    if (message.type() === 'error') faults.push(`Console error: ${message.text()} (${message.location().url})`);
  });
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(origin) && !/^(blob|data):/.test(url)) faults.push(`Outside request: ${url}`);
  });
  return faults;
}
