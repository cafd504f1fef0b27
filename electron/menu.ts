import { basename } from 'node:path';
import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import { COMMANDS, type Command, type CommandId } from '../host/commands.ts';

type Item = MenuItemConstructorOptions;

export interface MenuActions {
  run(command: CommandId): void;
  openDeck(path: string): void;
  clearRecentDecks(): void;
}

const IS_MAC = process.platform === 'darwin';
const LINE: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

export function setMenu(recentDecks: string[], actions: MenuActions): void {
  const commandsOf = (name: Command['menu']): Item[] =>
    (Object.entries(COMMANDS) as [CommandId, Command][])
      .filter(([, { menu }]) => menu === name)
      .map(([id, { label, keys }]) => ({
        id,
        label,
        // The page handles the keys, and the menu only shows them. macOS would take a bare one from a text field.
        accelerator: keys?.find((key) => key.includes('+')),
        registerAccelerator: false,
        click: () => actions.run(id),
      }));

  const recent: Item = {
    label: 'Open recent',
    enabled: recentDecks.length > 0,
    submenu: [
      // A single ampersand would mark the next letter as a key.
      ...recentDecks.map((path) => ({
        label: basename(path).replaceAll('&', '&&'),
        click: () => actions.openDeck(path),
      })),
      LINE,
      { label: 'Clear the list', click: actions.clearRecentDecks },
    ],
  };
  const file = commandsOf('File').flatMap((item) => (item.id === 'deck.open' ? [item, recent] : [item]));

  const menus: Item[] = [
    { label: '&File', submenu: [...file, LINE, { role: IS_MAC ? 'close' : 'quit' }] },
    { label: '&Edit', submenu: [{ role: 'undo' }, { role: 'redo' }, LINE, ...CLIPBOARD, LINE, ...commandsOf('Edit')] },
    { label: '&Go', submenu: commandsOf('Go') },
    { label: '&View', submenu: [...commandsOf('View'), LINE, { role: 'togglefullscreen' }] },
    { label: '&Help', role: 'help', submenu: commandsOf('Help') },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus));
}

/** Electron has no menu for a right click until it is given one. */
export function offerClipboardMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText) Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup();
  });
}
