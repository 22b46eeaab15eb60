// `npm run bench` rewrites the tables of docs/performance.md. `npm run bench -- WORD` prints only the features that match.
import { rmSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { writeDocTables } from '../support/docTables';
import { FEATURES, folder, SEED, typing } from './features';
import { peerFigures } from './peers';
import { statisticsFigures } from './statistics';
import { longestTask, startBench } from './timing';

const only = process.argv[2] && new RegExp(process.argv[2], 'i');
const bench = await startBench();
const number = (value) => Math.round(value).toLocaleString('en');
/** Browsers report only tasks of 50 ms or more. */
const taskText = (ms) => (ms ? number(ms) : '< 50');
const logged = (row) => (console.log(row.join(' | ')), row);

async function firstLoad(page) {
  await page.addInitScript(`watch.started = 0; window.first = shown('[aria-label=Result]', '% CI');
    new MutationObserver(() => (window.drawnAt ??= document.querySelector('.value') ? performance.now() : undefined))
      .observe(document, { subtree: true, childList: true })`);
  await page.goto(bench.address);
  const ms = await page.evaluate('first');
  const early = await page.evaluate(
    `performance.getEntriesByType('resource').filter((one) => one.startTime < drawnAt).map((one) => one.name)`,
  );
  const bodies = await Promise.all(
    [bench.address, ...early].map(async (url) => (await fetch(url)).arrayBuffer()),
  );
  const bytes = bodies.reduce((total, body) => total + gzipSync(body).length, 0);
  return [
    ['Download before the first result, gzipped', `${(bytes / 1000).toFixed(1)} kB`],
    ['First load to the first result', `${number(ms)} ms`],
    ['Longest task of the first load, chart included', `${taskText(await longestTask(page))} ms`],
  ];
}

async function featureRows() {
  const rows = [];
  for (const [name, unit, size, at] of FEATURES.filter(([title]) => !only || only.test(title))) {
    const [usual, large] = [await at(size)(bench), await at(10 * size)(bench)];
    const longest = Math.max(usual.longest, large.longest);
    const sizeText =
      unit === 'k' ? `${number(size)} × ${number(size)} table` : [number(size), unit].join(' ');
    rows.push(logged([name, sizeText, number(usual.ms), number(large.ms), taskText(longest)]));
  }
  return rows;
}

try {
  const features = await featureRows();
  const wanted = (part) => !only || only.test(part);
  const basics = wanted('load') ? (await bench.withPage(undefined, firstLoad)).map(logged) : [];
  if (wanted('typing'))
    basics.push(logged(['Typing a digit in a 10 × 10 table', `${number((await typing(10)(bench)).ms)} ms`]));
  const peers = wanted('peers') ? await peerFigures(bench) : { times: [], memory: [] };
  [...peers.times, ...peers.memory].forEach(logged);
  if (!only) {
    const machine = `${cpus().length} cores of ${cpus()[0].model}; Chromium ${bench.version}; Node ${process.versions.node}; seed ${SEED}`;
    await writeDocTables('docs/performance.md', {
      basics: [['Measure', 'Figure'], ['Machine', machine], ...basics, ...peers.memory],
      peers: [['File', 'Program', 'ms', 'Its time ÷ ours'], ...peers.times],
      features: [['Feature', 'Usual size', 'ms', 'ms at 10×', 'Longest task, ms'], ...features],
      statistics: [
        ['Measure', 'Figure'],
        ...statisticsFigures().map(({ name, value, unit }) => logged([name, `${value.toFixed(1)} ${unit}`])),
      ],
    });
  }
} finally {
  await bench.close();
  rmSync(folder, { recursive: true });
}
