import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

const INDEX = 'virtual:examples';
const ONE_EXAMPLE = /^\0virtual:examples\/(.+)\.js$/;

/**
 * Carries `public/` inside the page, which may fetch nothing and, as a single file, has no folder beside it.
 * The icon becomes a data address, and each text file in `examples/` a module that is loaded on demand.
 */
export function publicFiles(root: string): Plugin {
  const folder = join(root, 'public');
  const examples = join(folder, 'examples');

  function indexModule(): string {
    const names = existsSync(examples) ? readdirSync(examples) : [];
    const entries = names.map(
      (name) => `${JSON.stringify(name)}: () => import(${JSON.stringify(`${INDEX}/${name}.js`)})`,
    );
    return `const modules = { ${entries.join()} };
      export const exampleFile = async (name) => new File([(await modules[name]()).default], name);`;
  }

  function exampleModule(name: string): string {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(join(examples, name)));
    return `export default ${JSON.stringify(text)};`;
  }

  return {
    name: 'public-files',
    resolveId: (source) => (source.startsWith(INDEX) ? `\0${source}` : undefined),
    load(id) {
      if (id === `\0${INDEX}`) return indexModule();
      const name = ONE_EXAMPLE.exec(id)?.[1];
      return name && exampleModule(name);
    },
    transformIndexHtml: {
      order: 'pre',
      handler: (html) =>
        html.replace(
          /href="\/([^"]+\.svg)"/g,
          (_link, name: string) =>
            `href="data:image/svg+xml;base64,${readFileSync(join(folder, name), 'base64')}"`,
        ),
    },
  };
}
