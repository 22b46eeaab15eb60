// Rewrites the tables in docs/coverage.md: `npx tsx tests/coverage/run.ts [table …]`.
// With EACH_DESIGN=1 it also prints the coverage of every simulated design.
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { clusters } from './clusters';
import { differences } from './differences';
import { manyRaters, manyRatersWeighted, measurements } from './manyRaters';
import { planner } from './planner';
import { twoCategories } from './twoCategories';
import { weighted } from './weighted';

const PAGE = 'docs/coverage.md';
const TABLES = {
  twoCategories,
  weighted,
  manyRaters,
  manyRatersWeighted,
  measurements,
  clusters,
  differences,
  planner,
};

const markdown = ([head, ...rows]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(TABLES)) {
  if (!Object.hasOwn(TABLES, name)) throw new Error(`Choose from: ${Object.keys(TABLES).join(', ')}.`);
  const table = markdown(TABLES[name]());
  console.log(`${name}\n${table}\n`);
  const place = new RegExp(`(<!-- ${name} -->)[^]*?(<!-- end -->)`);
  const page = readFileSync(PAGE, 'utf8');
  if (!place.test(page)) throw new Error(`${PAGE} has no place for ${name}.`);
  writeFileSync(PAGE, await format(page.replace(place, `$1\n\n${table}\n\n$2`), { parser: 'markdown' }));
}
