import { getSystemErrorMap } from 'node:util';

/** Why something failed, for people: "permission denied" rather than "EACCES: permission denied, open …". */
export function reasonOf(cause: unknown): string {
  const { errno, message } = cause as NodeJS.ErrnoException;
  return (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || message;
}
