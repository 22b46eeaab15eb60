import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openFiles, saved, SEED, withEmptyPage } from './features';
import { abstractsCsv, wideCsv } from './importData';
import { median } from './timing';

const RUNS = 5;

/** Whole jobs, from starting the program to printing kappa. */
const PROGRAMS = {
  'R read.csv + irr': [
    'Rscript',
    '-e',
    'd <- read.csv(Sys.getenv("FILE")); cat(irr::kappa2(d[c("reviewer_1", "reviewer_2")])$value)',
  ],
  'pandas + scikit-learn': [
    'python',
    '-c',
    'import os, pandas, sklearn.metrics as m; d = pandas.read_csv(os.environ["FILE"]); print(m.cohen_kappa_score(d.reviewer_1, d.reviewer_2))',
  ],
  'pandas + scikit-learn, tuned': [
    'python',
    '-c',
    'import os, pandas, sklearn.metrics as m; d = pandas.read_csv(os.environ["FILE"], usecols=["reviewer_1", "reviewer_2"], dtype="category"); print(m.cohen_kappa_score(d.reviewer_1.cat.codes, d.reviewer_2.cat.codes))',
  ],
  'R fread + vcd': [
    'Rscript',
    '-e',
    'd <- data.table::fread(Sys.getenv("FILE"), select = c("reviewer_1", "reviewer_2")); cat(vcd::Kappa(table(d))$Unweighted[["value"]])',
  ],
};

function timeProgram([program, ...args], file) {
  const started = performance.now();
  const env = { ...process.env, FILE: file, OPENBLAS_CORETYPE: undefined, OPENBLAS_L2_SIZE: undefined };
  const kappa = Number(execFileSync(join(process.env.PEERS, program), args, { env, encoding: 'utf8' }));
  return { ms: performance.now() - started, kappa };
}

/** Papaparse in a worker, parsing the file in 1 MB pieces and keeping nothing. */
async function timePapaparse(page, file) {
  const source = `${readFileSync('node_modules/papaparse/papaparse.min.js', 'utf8')}
    onmessage = ({ data }) => Papa.parse(data, { chunkSize: 2 ** 20, chunk() {}, complete: () => postMessage(0) });`;
  await page.setContent('<input type="file">');
  await page.locator('input').setInputFiles(file);
  const ms = await page.evaluate(`new Promise((done) => {
    const started = performance.now();
    const worker = new Worker(URL.createObjectURL(new Blob([${JSON.stringify(source)}])));
    worker.onmessage = () => done(performance.now() - started);
    worker.postMessage(document.querySelector('input').files[0]);
  })`);
  return { ms };
}

/** Rows of `[file, program, ms, its time over ours]`, and our peak memory. The programs take turns, to share any noise. */
export async function peerFigures(bench) {
  const files = {
    '1,000,000 rows × 3 columns': saved('million.csv', wideCsv(1e6, SEED)),
    '100,000 rows with abstracts': saved('abstracts.csv', abstractsCsv(1e5, SEED)),
  };
  if (!process.env.PEERS) console.warn('PEERS is not set, so R and Python are not timed.');
  const [times, memory] = [[], []];
  for (const [title, file] of Object.entries(files)) {
    const ours = async (page) => {
      const { ms } = await openFiles(page, file);
      await page.waitForTimeout(1500);
      return {
        ms,
        kappa: Number(await page.locator('.headline .value').textContent()),
        megabytes: await bench.peakMegabytes(),
      };
    };
    const jobs = {
      'This page': () => withEmptyPage(bench, ours),
      'papaparse alone': () => bench.withPage(undefined, (page) => timePapaparse(page, file)),
    };
    if (process.env.PEERS)
      for (const [name, command] of Object.entries(PROGRAMS)) jobs[name] = () => timeProgram(command, file);
    const runs = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
    for (let run = 0; run < RUNS; run++) for (const name in jobs) runs[name].push(await jobs[name]());

    const own = runs['This page'];
    for (const [name, results] of Object.entries(runs)) {
      if (Math.abs(results[0].kappa - own[0].kappa) > 0.005) throw new Error(`${name} gives another kappa.`);
      const [ms, ownMs] = [results, own].map((list) => median(list.map((one) => one.ms)));
      times.push([title, name, ms.toFixed(0), (ms / ownMs).toFixed(2)]);
    }
    memory.push([
      `Peak memory of the tab, ${title}`,
      `${Math.max(...own.map((one) => one.megabytes)).toFixed(0)} MB`,
    ]);
  }
  return { times, memory };
}
