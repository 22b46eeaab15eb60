import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

interface Manifest {
  name: string;
  version: string;
  license?: string;
  dependencies?: Record<string, string>;
  devDependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

export const manifestIn = (folder: string): Manifest =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Manifest;

function folderOf(name: string, from: string): string | undefined {
  const folder = join(from, 'node_modules', name);
  if (existsSync(folder)) return folder;
  return dirname(from) === from ? undefined : folderOf(name, dirname(from));
}

/** The packages that the page's own code imports. */
function importedBy(root: string): string[] {
  const source = readdirSync(join(root, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.tsx?$/.test(path) && !path.startsWith('tooling'))
    .map((path) => readFileSync(join(root, 'src', path), 'utf8'))
    .join('\n');
  const imports = source.matchAll(/(?:from |import[ (])\s*'((?:@[^/']+\/)?[^/'?]+)/g);
  const imported = new Set(Array.from(imports, ([, name]) => name));
  return Object.keys(manifestIn(root).devDependencies ?? {}).filter((name) => imported.has(name));
}

/**
 * The folders of those packages and of all that they depend on. Vite's own list would miss what only a worker
 * imports, and what a library has bundled into itself.
 */
function libraryFolders(root: string): string[] {
  const folders = new Set<string>();
  const add = (name: string, from: string): void => {
    const folder = folderOf(name, from);
    if (!folder || folders.has(folder) || /^(@types\/|typescript$)/.test(name)) return;
    folders.add(folder);
    const { dependencies, peerDependencies } = manifestIn(folder);
    for (const next of Object.keys({ ...dependencies, ...peerDependencies })) add(next, folder);
  };
  for (const name of importedBy(root)) add(name, root);
  return [...folders];
}

function licenceText(folders: string[]): string {
  const holders = new Map<string, string[]>();
  for (const folder of folders) {
    const { name, version, license } = manifestIn(folder);
    const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    const texts = files.map((file) => readFileSync(join(folder, file), 'utf8').trim());
    for (const text of texts.length > 0 ? texts : [`Licence: ${license}`])
      holders.set(text, [...(holders.get(text) ?? []), `${name} ${version}`]);
  }
  return Array.from(holders, ([text, names]) => `${names.join(', ')}\n\n${text}\n`).join(
    `\n${'='.repeat(72)}\n\n`,
  );
}

/** Stops a build that holds code from a package missing from the list. */
function completeList(folders: string[]): Plugin {
  const listed = new Set(folders.map((folder) => manifestIn(folder).name));
  return {
    name: 'complete-licence-list',
    renderChunk(_code, { moduleIds }) {
      for (const id of moduleIds) {
        const name = /.*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id)?.[1];
        if (name && !listed.has(name)) this.error(`${name} is bundled, but its licence is not listed.`);
      }
    },
  };
}

/** Offers the libraries' licences to the page, and writes them beside it. */
export function licences(root: string): Plugin[] {
  const id = 'virtual:licences';
  const folders = libraryFolders(root);
  const list: Plugin = {
    name: 'licences',
    config: () => ({ worker: { plugins: () => [completeList(folders)] } }),
    resolveId: (source) => (source === id ? `\0${id}` : undefined),
    load: (source) =>
      source === `\0${id}` ? `export default ${JSON.stringify(licenceText(folders))}` : undefined,
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceText(folders) });
    },
  };
  return [list, completeList(folders)];
}
