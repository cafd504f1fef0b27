import { createStore, reconcile, unwrap } from 'solid-js/store';
import { type Settings, settingsSchema } from '../../core/settings.ts';
import { host } from './host.ts';
import { toastError } from './toasts.ts';

const [settings, setSettings] = createStore(settingsSchema.parse({}));

export { settings };

export function restoreSettings(saved: Settings): void {
  setSettings(reconcile(saved));
}

let saving = false;
let unsaved = false;

/** One save at a time, so a burst of changes costs two writes and the last is never lost to a timer. */
async function save(): Promise<void> {
  unsaved = true;
  if (saving) return;
  saving = true;
  while (unsaved) {
    unsaved = false;
    await host.saveSettings(structuredClone(unwrap(settings))).catch(toastError);
  }
  saving = false;
}

/** Replaces the given keys whole, and saves. */
export function changeSettings(change: Partial<Settings>): void {
  setSettings(change);
  void save();
}
