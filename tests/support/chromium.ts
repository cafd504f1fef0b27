import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

/** The browser named by RULEDECK_CHROMIUM, or Chromium on PATH, or else wherever Chrome installs itself. */
export function launchChromium() {
  const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.RULEDECK_CHROMIUM ?? onPath.find((path) => existsSync(path));
  return chromium.launch({
    ...(executablePath ? { executablePath } : { channel: 'chrome' }),
    args: ['--disable-background-networking', '--disable-component-update', '--disable-gpu'],
  });
}
