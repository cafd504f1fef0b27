import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { METHODS } from '../../electron/channel.ts';
import { choose, downloaded, openApp } from '../support/browser.ts';
import { hostContract } from '../support/host-contract.ts';
import { scratch } from '../support/scratch.ts';

const lib = { entry: 'host/browser/host.ts', formats: ['iife'], name: 'built' };
const [{ output }] = await build({ configFile: false, logLevel: 'warn', build: { write: false, lib } });

/** The browser Host alone, on a page without the app. */
async function makeRig() {
  const html = '<link rel="icon" href="data:,"><script src="host.js"></script>';
  const page = await openApp({}, scratch({ 'index.html': html, 'host.js': output[0].code }));
  const call = (method, args) => page.evaluate(([method, args]) => window.host[method](...args), [method, args]);
  return {
    page,
    async launch() {
      await page.reload();
      await page.evaluate(() => {
        Object.assign(window, { host: window.built.createBrowserHost(), events: [] });
        window.host.listen((event) => window.events.push(event));
      });
      return Object.fromEntries(METHODS.map((method) => [method, (...args) => call(method, args)]));
    },
    events: () => page.evaluate(() => window.events),
    async picking(path, action) {
      let result: unknown;
      await choose(page, path, async () => (result = await action()));
      return result;
    },
    async saving(action) {
      let result: unknown;
      const file = await downloaded(page, async () => (result = await action()));
      return { result, ...file };
    },
  };
}

describe('the contract', () => hostContract(makeRig));

test('newer settings are set aside, and reported once', async () => {
  const host = await (await makeRig()).launch();
  await host.saveSettings({ format: 'ruledeck-settings', version: 99 });
  expect((await host.start()).problems).toMatchObject([{ message: expect.stringContaining('newer') }]);
  expect(await host.start()).toMatchObject({ settings: { version: 1 }, problems: [] });
});
