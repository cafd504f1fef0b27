import { type Job, layOut, type Order } from '../../core/print/job.ts';
import type { Press } from '../../core/print/press.ts';
import { inSlices } from '../state/progress.ts';
import { printer } from './kit.ts';

/** Sets the cards a slice at a time, so that the window stays usable. Gives nothing once it is no longer `wanted`. */
export async function layOutInSlices(order: Order, press: Press, wanted = () => true): Promise<Job | undefined> {
  const desk = printer();
  function* steps() {
    for (const [done, { subject }] of order.rows.entries()) {
      if (!wanted()) return undefined;
      press.faces(subject);
      yield { done, total: order.rows.length };
    }
    return wanted() ? layOut(order, press, desk) : undefined;
  }
  return inSlices('Setting cards', steps());
}
