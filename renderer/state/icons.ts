import { createSignal } from 'solid-js';
import { type Icons, readIcons } from '../../core/cards/icons.ts';
import { readAsset } from '../../host/connect.ts';

const [icons, setIcons] = createSignal<Icons>();

/** Undefined for the first moments, since the file is large and search comes first. */
export { icons };

let loading: Promise<Icons> | undefined;

export function loadIcons(): Promise<Icons> {
  loading ??= readAsset('icons.json').then((bytes) => setIcons(readIcons(bytes)));
  return loading;
}
