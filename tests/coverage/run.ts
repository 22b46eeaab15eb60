// Rewrites the tables in docs/coverage.md: `npm run coverage -- [table …]`.
// With EACH_DESIGN=1 it also prints the coverage of every simulated design.
import { markdownTable, writeDocTables } from '../support/docTables';
import { clusters, clustersOfThree } from './clusters';
import { differences, measuredModels, models } from './differences';
import { labelSets, pooled } from './labels';
import { crowds, manyRaters, manyRatersWeighted } from './manyRaters';
import { measurements } from './measurements';
import { planner } from './planner';
import { twoCategories } from './twoCategories';
import { weighted } from './weighted';

const TABLES = {
  twoCategories,
  weighted,
  manyRaters,
  manyRatersWeighted,
  crowds,
  clusters,
  clustersOfThree,
  pooled,
  labelSets,
  differences,
  models,
  measuredModels,
  measurements,
  planner,
};

const asked = process.argv.slice(2);
for (const name of asked.length > 0 ? asked : Object.keys(TABLES)) {
  if (!Object.hasOwn(TABLES, name)) throw new Error(`Choose from: ${Object.keys(TABLES).join(', ')}.`);
  const rows = TABLES[name]();
  console.log(`${name}\n${markdownTable(rows)}\n`);
  await writeDocTables('docs/coverage.md', { [name]: rows });
}
