import { Show } from 'solid-js';
import { library } from '../../state/library.ts';
import { route } from '../../state/route.ts';
import { Blocks } from '../../ui/Blocks.tsx';

export function RulesView() {
  return (
    <Show when={library().entries.get(route().path)}>
      {(entry) => (
        <article class="page stack">
          <h1>{entry().title}</h1>
          <Blocks blocks={[...entry().fields, ...entry().body]} />
        </article>
      )}
    </Show>
  );
}
