import type { HostEvent } from './host.ts';

/** Holds events until there is a listener. */
export function createEvents() {
  const held: HostEvent[] = [];
  let deliver = (event: HostEvent): void => void held.push(event);
  return {
    emit: (event: HostEvent) => deliver(event),
    listen(listener: (event: HostEvent) => void) {
      deliver = listener;
      for (const event of held.splice(0)) listener(event);
    },
  };
}
