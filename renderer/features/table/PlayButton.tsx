import { createMemo, type JSX, Show } from 'solid-js';
import type { Play } from '../../../core/resolver/plays.ts';
import { isAllowed, type Step } from '../../../core/resolver/turn.ts';
import type { TurnInPlay } from './turn-in-play.ts';

export function StepFlags(props: { step: Step }) {
  return (
    <>
      <Show when={props.step.penalty < 0}>
        <span class="chip turn-flag">−{-props.step.penalty}</span>
      </Show>
      <Show when={props.step.provokes}>
        <span class="chip turn-flag">provokes</span>
      </Show>
    </>
  );
}

/** A play on offer. One that does not fit is dimmed and says why, but stays playable: the table has the last word. */
export function PlayButton(props: { inPlay: TurnInPlay; play: Play; heading: JSX.Element; text: string }) {
  const step = createMemo(() => props.inPlay.preview(props.play));
  return (
    <button
      type="button"
      class="turn-play"
      classList={{ dimmed: !isAllowed(step()) }}
      title={props.play.byDefault ? (step().refusals[0]?.text ?? props.text) : undefined}
      onClick={() => props.inPlay.play(props.play)}
    >
      <span class="turn-play-name">
        {props.heading} <StepFlags step={step()} />
      </span>
      <span class="turn-play-text">{props.text}</span>
      <span class="turn-play-reason">{step().refusals[0]?.text}</span>
    </button>
  );
}
