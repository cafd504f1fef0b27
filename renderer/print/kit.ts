import { createSignal } from 'solid-js';
import type { Printer } from '../../core/print/job.ts';
import type { Kit } from '../../core/print/kit.ts';
import { readAsset } from '../../host/connect.ts';
import { loadKit } from '../../host/print-kit.ts';
import { host } from '../state/host.ts';
import { loadIcons } from '../state/icons.ts';
import { settings } from '../state/settings.ts';

const [kit, setKit] = createSignal<Kit>();

/** Undefined for a moment after the first thing that prints is shown. */
export { kit };

let loading: Promise<Kit>;

/** Reads the user's templates and fonts again. */
export function reloadKit(): Promise<Kit> {
  loading = loadKit(readAsset, (folder) => host.readOwn(folder), loadIcons()).then((loaded) => setKit(loaded));
  return loading;
}

export function loadedKit(): Promise<Kit> {
  return loading;
}

export function printer(): Printer {
  return { locale: navigator.language, backOffset: { ...settings.backOffset } };
}

void reloadKit();
