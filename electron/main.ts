import { join } from 'node:path';
import { app, Menu } from 'electron';
import { homeFolder } from '../host/node/home.ts';
import { decksIn, receiveDecks } from './arrivals.ts';
import { answerCalls } from './gate.ts';
import { lockDown } from './lock-down.ts';
import { registerScheme, servePage } from './page.ts';
import type { Running } from './running.ts';
import { createWindow } from './window.ts';

const SCRIPT_SENT_MS = 15;

// One copy runs for each home folder, since the lock lives in userData.
app.setPath('userData', join(homeFolder(), 'electron'));

if (app.requestSingleInstanceLock(decksIn(process.argv))) {
  Menu.setApplicationMenu(null);
  registerScheme();
  lockDown();

  const window = app.whenReady().then(() => {
    servePage(() => setTimeout(running, SCRIPT_SENT_MS));
    return createWindow();
  });
  // Loaded while the page compiles its script. Any sooner would hold the page up, since this thread serves it.
  let loading: Promise<Running> | undefined;
  const running = () => (loading ??= window.then(async (window) => (await import('./running.ts')).run(window)));
  answerCalls(running);
  receiveDecks(running);
  app.on('window-all-closed', () => app.quit());
} else {
  app.quit();
}
