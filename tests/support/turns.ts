import { systemEntries } from '../../core/library/library.ts';
import { findPlay } from '../../core/resolver/plays.ts';
import { checkTurn } from '../../core/resolver/turn.ts';

/** A function that checks a turn of one system, written as on the command line. */
export function turnsOf(library, id: string) {
  const system = library.systems.get(id);
  const entries = systemEntries(library, id);
  return (typed: string, sizes?: Record<string, number>) => {
    const plays = (typed.match(/\S+/g) ?? []).map((name) => {
      const play = findPlay(name, entries, system);
      if (typeof play === 'string') throw new Error(play);
      return play;
    });
    const turn = checkTurn(system, plays, sizes);
    return {
      ...turn,
      reasons: [...turn.steps.flatMap((step) => step.refusals), ...turn.missing],
      left: Object.fromEntries(turn.budget.map(({ key, left }) => [key, left])),
      penalties: turn.steps.map((step) => step.penalty),
      provokes: turn.steps.map((step) => step.provokes),
    };
  };
}
