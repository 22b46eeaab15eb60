import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
}

export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function folderOf(name: string, from: string): string {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  if (dirname(from) === from) throw new Error(`${name} is not installed.`);
  return folderOf(name, dirname(from));
}

/** Walks the declared dependencies, since Vite's own list misses those that only a worker imports. */
function licenceText(root: string): string {
  const folders = new Set([root]);
  const holders = new Map<string, string[]>();
  for (const folder of folders) {
    const { name, version, license, dependencies = {} } = manifestIn(folder);
    for (const dependency of Object.keys(dependencies)) folders.add(folderOf(dependency, folder));
    if (folder === root) continue;
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`])
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
  }
  return Array.from(holders, ([text, names]) => `${names.join(', ')}\n\n${text}\n`).join(
    `\n${'='.repeat(72)}\n\n`,
  );
}

/** Offers the libraries' licences to the page, and writes them beside it. */
export function licences(root: string): Plugin {
  const id = 'virtual:licences';
  return {
    name: 'licences',
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: (source) =>
      source === `\0${id}` ? `export default ${JSON.stringify(licenceText(root))}` : undefined,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceText(root) });
    },
  };
}
