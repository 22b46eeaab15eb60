import { gzipSync } from 'node:zlib';
import { max, median, sum } from 'd3-array';
import {
  afterImport,
  choosing,
  importing,
  INTERVAL,
  onPage,
  OVERVIEW,
  PLOT,
  tableLink,
  typing,
} from './actions';
import { wideCsv } from './importData';
import { labelsCsv, measurementsCsv, modelsCsv, SEED, variablesCsv } from './studyData';
import { settle } from './timing';

const medianOf = (runs, trial) => async (bench) => {
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await trial(bench));
  return { ms: median(results, ({ ms }) => ms), longest: max(results, ({ longest }) => longest) };
};

/** Besides the time, gives the gzipped size of all that was asked for before the first result was in the page. */
const firstLoad = (bench) =>
  bench.withPage(undefined, async (page) => {
    await page.addInitScript(`watch.started = 0; window.first = shown(...${JSON.stringify(INTERVAL)});
      new MutationObserver(() => {
        if (document.querySelector('.headline')) window.early ??= performance.getEntriesByType('resource').map(({ name }) => name);
      }).observe(document, { subtree: true, childList: true })`);
    await page.goto(bench.address);
    const ms = await page.evaluate('first');
    await settle(page);
    const addresses = [bench.address, ...(await page.evaluate('early'))];
    const bodies = await Promise.all(addresses.map(async (address) => (await fetch(address)).arrayBuffer()));
    return {
      ms,
      longest: await page.evaluate('watch.longest'),
      bytes: sum(bodies, (body) => gzipSync(body).length),
    };
  });

const firstDownload = async (bench) => ({ bytes: (await firstLoad(bench)).bytes });

const newLevel = (variables) => () =>
  afterImport(variablesCsv(variables), choosing('Level', '99', [OVERVIEW[0], '99%.CI']));

/** `[what, aim, a function that makes the trial]`. */
// prettier-ignore
export const AIMS = [
  ['First download, gzipped', '110 kB', () => firstDownload],
  ['First load to the first result', '', () => medianOf(3, firstLoad)],
  ['Typing a digit in a 10 × 10 table', 'One frame', () => onPage(tableLink(10, 'weights=linear&'), typing)],
  ['2,000 rows, from file to interval', '50 ms', () => medianOf(5, importing('usual.csv', wideCsv(2000, SEED)))],
  ['A new level for 50 variables', '', newLevel(50)],
  ['A new level for 500 variables', 'Linear', newLevel(500)],
  ['A new level for 1,900 variables', 'Linear', newLevel(1900)],
  ['200 labels on 10,000 items, to the overview', '2,000 ms', () => importing('labels.csv', labelsCsv(10_000), OVERVIEW)],
  ['20 models and 5 people on 10,000 items, to the overview', '2,000 ms', () => importing('models.csv', modelsCsv(10_000), OVERVIEW)],
  ['1,000,000 distinct measurements, to the plot', '3,000 ms', () => importing('sizes.csv', measurementsCsv(1e6), PLOT)],
  ['4,000,000 distinct measurements, to the plot', 'Linear', () => importing('sizes.csv', measurementsCsv(4e6), PLOT)],
];
