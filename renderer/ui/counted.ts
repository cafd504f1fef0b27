/** "6,000". The first use of a locale takes tens of milliseconds, which the first screen's small numbers can spare. */
export function inDigits(count: number): string {
  return count < 1000 ? String(count) : count.toLocaleString();
}

/** "1 entry" or "6,000 entries". */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${inDigits(count)} ${count === 1 ? one : many}`;
}
