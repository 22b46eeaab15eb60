// `npm run bench` rewrites the tables of docs/performance.md. Given the names of parts, it rewrites only theirs;
// given other words, it prints the rows that match them.
import { cpus } from 'node:os';
import { writeDocTables } from '../support/docTables';
import { AIMS } from './aims';
import { FEATURES } from './features';
import { LARGE_FILES, peerTimes } from './peers';
import { alphaTimes } from './statistics';
import { SEED } from './studyData';
import { startBench } from './timing';

const number = (value) => Math.round(value).toLocaleString('en');
/** Browsers report only tasks of 50 ms or more. */
const taskText = (ms) => (ms === undefined ? '' : ms ? number(ms) : '< 50');
const againstOurs = (times, { name, ms }) => [name, number(ms), (ms / times[0].ms).toFixed(2)];

const bench = await startBench();

/** Each part has a table's head, and its entries as `[title, a function that measures and gives rows]`. */
const PARTS = {
  aims: {
    head: ['Measure', 'Aim', 'Measured', 'Longest task, ms'],
    entries: AIMS.map(([title, aim, makeTrial]) => [
      title,
      async () => {
        const { ms, bytes, longest } = await makeTrial()(bench);
        return [[aim, bytes ? `${(bytes / 1000).toFixed(1)} kB` : `${number(ms)} ms`, taskText(longest)]];
      },
    ]),
  },
  peers: {
    head: ['File', 'Program', 'ms', 'Its time ÷ ours', 'Longest task, ms', 'Peak memory, MB'],
    entries: Object.entries(LARGE_FILES).map(([title, make]) => [
      title,
      async () =>
        (await peerTimes(bench, make())).map((one, _, all) => [
          ...againstOurs(all, one),
          taskText(one.longest),
          one.megabytes ? number(one.megabytes) : '',
        ]),
    ]),
  },
  features: {
    head: ['Feature', 'Usual size', 'ms', 'ms at 10×', 'Longest task, ms'],
    entries: FEATURES.map(([title, size, unit, trialAt]) => [
      title,
      async () => {
        const [usual, large] = [await trialAt(size)(bench), await trialAt(10 * size)(bench)];
        const longest = taskText(Math.max(usual.longest, large.longest));
        return [[[number(size), unit].join(' '), number(usual.ms), number(large.ms), longest]];
      },
    ]),
  },
  statistics: {
    head: ['Measure', 'Program', 'ms', 'Its time ÷ ours'],
    entries: [
      [
        'Alpha, 100,000 items × 5 raters',
        () => alphaTimes(100_000, 5).map((one, _, all) => againstOurs(all, one)),
      ],
    ],
  },
};

/** An entry that fails says so in its row and in the exit code, and the others still run. */
async function rowsOf(entries) {
  const rows = [];
  for (const [title, measure] of entries) {
    let measured = [['failed']];
    try {
      measured = await measure();
    } catch (error) {
      console.error(error.message);
      process.exitCode = 1;
    }
    for (const cells of measured) {
      rows.push([title, ...cells]);
      console.log(rows.at(-1).join(' | '));
    }
  }
  return rows;
}

const words = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS);
const machine = `${cpus().length} cores of ${cpus()[0].model}; Chromium ${bench.version}; Node ${process.versions.node}`;

try {
  for (const word of words) {
    if (Object.hasOwn(PARTS, word)) {
      const { head, entries } = PARTS[word];
      await writeDocTables('docs/performance.md', {
        [word]: [head, ...(await rowsOf(entries))],
        machine: [
          ['Machine', 'Seed'],
          [machine, SEED],
        ],
      });
    } else {
      const all = Object.values(PARTS).flatMap(({ entries }) => entries);
      const matching = all.filter(([title]) => title.toLowerCase().includes(word.toLowerCase()));
      if (matching.length === 0) throw new Error(`No part or row is called ${word}.`);
      await rowsOf(matching);
    }
  }
} finally {
  await bench.close();
}
