import { connectHost } from '../../host/connect.ts';
import type { Host, HostEvent, Session } from '../../host/host.ts';

/** Both are set before any view is rendered or loaded. */
export let host: Host;
export let session: Session;

const handlers = new Map<HostEvent['type'], (event: HostEvent) => void>();
let held: HostEvent[] = [];

function deliver(event: HostEvent): void {
  const handler = handlers.get(event.type);
  if (handler) handler(event);
  else held.push(event);
}

export async function startHost(): Promise<void> {
  host = await connectHost();
  session = await host.start();
  host.listen(deliver);
}

/** Each type of event has one handler. Events wait for it, since its module may load late. */
export function onHostEvent<Type extends HostEvent['type']>(
  type: Type,
  handler: (event: Extract<HostEvent, { type: Type }>) => void,
): void {
  handlers.set(type, handler as (event: HostEvent) => void);
  const waiting = held;
  held = [];
  waiting.forEach(deliver);
}
