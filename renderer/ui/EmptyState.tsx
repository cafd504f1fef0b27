import type { JSX } from 'solid-js';
import { GameIcon } from './GameIcon.tsx';

/** Stands where there is nothing to show. The children say what to do next. */
export function EmptyState(props: { icon: string; title: string; children: JSX.Element }) {
  return (
    <div class="empty-state">
      <GameIcon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}
