import { onCommand, runCommand, runShortcut } from '../state/commands.ts';
import { onHostEvent } from '../state/host.ts';
import { changeSettings, settings } from '../state/settings.ts';

const ZOOMS = [0.75, 0.875, 1, 1.125, 1.25, 1.5, 1.75, 2];

function zoomTo(zoom: number | undefined): void {
  if (zoom) changeSettings({ zoom });
}

/** Connects the keyboard and the native menu to the commands, and handles those that belong to no view. */
export function registerShellCommands(): void {
  addEventListener('keydown', runShortcut);
  onHostEvent('command', ({ command }) => runCommand(command));
  onCommand('back', () => history.back());
  onCommand('forward', () => history.forward());
  onCommand('zoom.in', () => zoomTo(ZOOMS.find((zoom) => zoom > settings.zoom)));
  onCommand('zoom.out', () => zoomTo(ZOOMS.findLast((zoom) => zoom < settings.zoom)));
  onCommand('zoom.reset', () => zoomTo(1));
}
