// Lint rules that keep imports running one way. The layers themselves are listed in .oxlintrc.json.
// This is JavaScript with checked JSDoc types, because the linter cannot load TypeScript on Node 20.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { parseSync, Visitor } from 'vite';

/**
 * @typedef {Parameters<import('oxlint/plugins-dev').RuleTester['run']>[1]} Rule
 * @typedef {ReturnType<NonNullable<Rule['create']>>} RuleVisitor
 * @typedef {{ type: string, range: [number, number], name?: unknown, value?: unknown }} Node
 * @typedef {{ node: Node, source: string, isType: boolean, isInline: boolean }} Import
 * @typedef {{ layers: string[][], shared: Record<string, string[]> }} Layout
 */

/**
 * A visitor that meets every form of import. `isInline` marks `import(…)`, as a value or as a type.
 * @param {(found: Import) => void} visit
 * @returns {RuleVisitor}
 */
function eachImport(visit) {
  /** @type {(node: Node, source: Node | null, isType: boolean, isInline?: boolean) => void} */
  const meet = (node, source, isType, isInline = false) => {
    if (source?.type === 'Literal') visit({ node, source: String(source.value), isType, isInline });
  };
  return {
    ImportDeclaration: (node) => meet(node, node.source, node.importKind === 'type'),
    ExportNamedDeclaration: (node) => meet(node, node.source, node.exportKind === 'type'),
    ExportAllDeclaration: (node) => meet(node, node.source, node.exportKind === 'type'),
    ImportExpression: (node) => meet(node, node.source, false, true),
    TSImportType: (node) => meet(node, node.source, true, true),
  };
}

/**
 * The path that an import names, without extension or query. A package has none.
 * @type {(source: string, importer: string, root: string) => string | undefined}
 */
function pathOf(source, importer, root) {
  if (!/^[./]/.test(source)) return undefined;
  return join(source.startsWith('/') ? root : dirname(importer), source.replace(/(\.[jt]sx?)?(\?.*)?$/, ''));
}

/** @type {(path: string, folder: string) => boolean} */
const isWithin = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/**
 * The most specific layer that holds a module. `ui/*` stands for each folder of `ui` as a layer of its own.
 * @type {(module: string, layers: string[][]) => { name: string, level: number } | undefined}
 */
function layerOf(module, layers) {
  const folders = module.split('/').slice(0, -1);
  for (let depth = folders.length; depth > 0; depth--) {
    const name = folders.slice(0, depth).join('/');
    for (const pattern of [name, name.replace(/\/[^/]+$/, '/*')]) {
      const level = layers.findIndex((peers) => peers.includes(pattern));
      if (level >= 0) return { name, level };
    }
  }
  return undefined;
}

/** @type {(from: string, to: string, isType: boolean, layout: Layout) => string | undefined} */
function objection(from, to, isType, { layers, shared }) {
  const [own, other] = [layerOf(from, layers), layerOf(to, layers)];
  if (!own || !other) return `${own ? to : from} is in no layer.`;
  const [ownShared, otherShared] = [from, to].map((module) =>
    Object.keys(shared).find((folder) => isWithin(module, folder)),
  );
  if (ownShared && !isType && ![ownShared, ...shared[ownShared]].some((folder) => isWithin(to, folder)))
    return `Lower layers use ${ownShared}, so it may import only: ${[...shared[ownShared], 'types'].join(', ')}.`;
  if (own.name === other.name || other.level < own.level || (otherShared && own.level > 0)) return undefined;
  return `${own.name} may not import ${other.name}, which is not below it.`;
}

/** @type {Rule} */
const order = {
  meta: { schema: false },
  create(context) {
    const layout = /** @type {Layout} */ (/** @type {unknown} */ (context.options[0]));
    /** @type {(path: string) => string} */
    const moduleAt = (path) => relative(join(context.cwd, 'src'), path).replaceAll(sep, '/');
    const from = moduleAt(context.filename.replace(/\.tsx?$/, ''));
    return eachImport(({ node, source, isType }) => {
      const path = pathOf(source, context.filename, context.cwd);
      const message = path && objection(from, moduleAt(path), isType, layout);
      if (message) context.report({ node, message });
    });
  },
};

/**
 * A module that passed on another's names would let a layer reach what it may not import.
 * @type {Rule}
 */
const noReexport = {
  create(context) {
    /** @type {Set<string>} */
    const imported = new Set();
    /** @type {(node: Node) => void} */
    const report = (node) =>
      context.report({ node, message: 'Import this from the module that defines it.' });
    /** @type {(node: Node | null) => void} */
    const checkName = (node) => {
      if (node?.type === 'Identifier' && imported.has(String(node.name))) report(node);
    };
    return {
      ImportDeclaration: (node) => node.specifiers.forEach(({ local }) => imported.add(local.name)),
      ExportAllDeclaration: report,
      ExportDefaultDeclaration: (node) => checkName(node.declaration),
      ExportNamedDeclaration(node) {
        if (node.source) return report(node);
        node.specifiers.forEach(({ local }) => checkName(local));
        if (node.declaration?.type === 'VariableDeclaration')
          node.declaration.declarations.forEach(({ init }) => checkName(init));
      },
    };
  },
};

/** @type {(path: string | undefined) => string | undefined} */
const fileAt = (path) => path && [`${path}.ts`, `${path}.tsx`, join(path, 'index.ts')].find(existsSync);

/** @type {Map<string, string[]>} */
const sourcesByText = new Map();

/** @type {(file: string) => string[]} */
function sourcesIn(file) {
  const text = readFileSync(file, 'utf8');
  const known = sourcesByText.get(text);
  if (known) return known;
  /** @type {string[]} */
  const sources = [];
  const visitor = eachImport(({ source }) => sources.push(source));
  new Visitor(/** @type {import('vite').VisitorObject} */ (visitor)).visit(parseSync(file, text).program);
  sourcesByText.set(text, sources);
  return sources;
}

/**
 * Finds the cycles that `import/no-cycle` misses, since it does not follow `import(…)`.
 * @type {Rule}
 */
const noDynamicCycle = {
  create: (context) =>
    eachImport(({ node, source, isInline }) => {
      if (!isInline) return;
      const reached = new Set([fileAt(pathOf(source, context.filename, context.cwd))]);
      for (const file of reached)
        if (file) for (const next of sourcesIn(file)) reached.add(fileAt(pathOf(next, file, context.cwd)));
      if (reached.has(context.filename))
        context.report({ node, message: `${source} leads back to this file.` });
    }),
};

export default {
  meta: { name: 'layers' },
  rules: { order, 'no-reexport': noReexport, 'no-dynamic-cycle': noDynamicCycle },
};
