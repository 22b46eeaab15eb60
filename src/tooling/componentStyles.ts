import type { Plugin } from 'vite';

const WRAPPED = /^\0styles:(.+)\.js$/;

/**
 * Puts each component's style sheet into its script, so that a part loaded on demand brings its own styles.
 * Vite would split them into files instead, and never asks again for one that failed to load.
 */
export function componentStyles(): Plugin {
  return {
    name: 'component-styles',
    apply: 'build',
    enforce: 'pre',
    resolveId: {
      filter: { id: { include: /\.css$/, exclude: /\/styles\// } },
      async handler(source, importer) {
        const sheet = await this.resolve(source, importer);
        return sheet && `\0styles:${sheet.id}.js`;
      },
    },
    load: {
      filter: { id: WRAPPED },
      handler: (id) => `import rules from ${JSON.stringify(id.replace(WRAPPED, '$1?inline'))};
        const sheet = new CSSStyleSheet();
        sheet.replaceSync(rules);
        document.adoptedStyleSheets.push(sheet);`,
    },
  };
}

/** With no style sheets or modules to preload, the code that Vite wraps around each `import()` only adds weight. */
export function withoutPreloading(): Plugin {
  return {
    name: 'without-preloading',
    apply: 'build',
    enforce: 'pre',
    load: {
      filter: { id: /vite\/preload-helper\.js$/ },
      handler: () => 'export const __vitePreload = (load) => load();',
    },
  };
}
