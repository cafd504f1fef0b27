import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** The one folder that the app and the command line share: settings, added sources and the user's own files. */
export function homeFolder(): string {
  return resolve(process.env.RULEDECK_HOME || envPaths('ruledeck', { suffix: '' }).data);
}
