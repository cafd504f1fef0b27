// npm runs this after `npm ci`, before `npm pack`, and in its own clone when it installs from git.
import { execSync } from 'node:child_process';
import { existsSync, lstatSync, mkdirSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// npm passes --global on to the install that it runs in its clone. That leaves out the build tools, and links the
// global package to a clone that is about to be deleted. Both are put right here.
const isGlobalFromGit = process.env.npm_config_global === 'true' && '_PACOTE_NO_PREPARE_' in process.env;
if (isGlobalFromGit) {
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'ruledeck');
  if (existsSync(target) && lstatSync(target).isSymbolicLink()) {
    unlinkSync(target);
    mkdirSync(target);
  }
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}

execSync('npm run --silent build', { stdio: 'inherit' });
