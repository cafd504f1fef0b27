import { createEffect, For, Show } from 'solid-js';
import { createStore } from 'solid-js/store';
import { progress } from '../state/progress.ts';
import { href, route } from '../state/route.ts';
import { VIEWS } from './views.ts';

export function TopBar() {
  // A tab leads back to where its view was left.
  const [places, setPlaces] = createStore<Record<string, string>>({});
  createEffect(() => setPlaces({ [route().view]: href(route()) }));
  return (
    <header class="top-bar">
      <a class="brand" href={href({ view: 'rules' })}>
        Ruledeck
      </a>
      <nav class="tabs" aria-label="Views">
        <For each={VIEWS.filter((view) => view.tab)}>
          {({ id, label }) => (
            <a href={places[id] ?? href({ view: id })} aria-current={route().view === id ? 'page' : undefined}>
              {label}
            </a>
          )}
        </For>
      </nav>
      <Show when={progress()}>
        {(work) => <progress aria-label={work().label} value={work().done} max={work().total} />}
      </Show>
    </header>
  );
}
