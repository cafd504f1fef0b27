import type { Entry } from '../../../core/library/entry.ts';
import { onCommand } from '../../state/commands.ts';
import { href } from '../../state/route.ts';
import { changeSettings, settings } from '../../state/settings.ts';
import { Glyph } from '../../ui/Glyph.tsx';
import { toggled } from './results.ts';

/** The entry's card, and what can be done with it. */
export function EntryCard(props: { entry: Entry }) {
  const pinned = () => settings.pins.includes(props.entry.id);
  const togglePin = () => changeSettings({ pins: toggled(settings.pins, props.entry.id) });
  onCommand('entry.pin', togglePin);
  return (
    <aside class="reader-card" aria-label="Card">
      <div class="reader-actions">
        <button type="button" aria-pressed={pinned()} onClick={togglePin}>
          <Glyph name="pin" /> {pinned() ? 'Pinned' : 'Pin'}
        </button>
        <a class="button quiet" href={href({ view: 'edit', path: props.entry.id })}>
          <Glyph name="edit" /> Edit
        </a>
      </div>
    </aside>
  );
}
