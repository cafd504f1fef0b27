import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ASSETS } from '../../host/assets.ts';

const PACKAGE_FOLDER = /^\0?(.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+)/;

/** Puts the licence of every package that a build takes code, fonts or icons from into out/licences. */
export function shipLicences(): Plugin {
  const { resolve } = createRequire(import.meta.url);
  return {
    name: 'ruledeck:licences',
    generateBundle(_options, bundle) {
      const modules = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
      const files = [...modules, ...Object.values(ASSETS).map((file) => resolve(file))];
      mkdirSync('out/licences', { recursive: true });
      for (const folder of new Set(files.map((file) => PACKAGE_FOLDER.exec(file)?.[1])))
        if (folder) shipLicence(folder);
    },
  };
}

function shipLicence(folder: string): void {
  const read = (file: string) => readFileSync(join(folder, file), 'utf8');
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const heading = [`${name} ${version}`, author?.name ?? author, license].filter(Boolean).join('\n');
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|copying|notice)/i.test(file))
    .map(read);
  writeFileSync(`out/licences/${name.replace('@', '').replace('/', '-')}.txt`, `${[heading, ...texts].join('\n\n')}\n`);
}
