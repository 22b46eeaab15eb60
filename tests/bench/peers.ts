import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { max, median } from 'd3-array';
import { EMPTY_TABLE, opening } from './actions';
import { abstractsCsv, wideCsv } from './importData';
import { SEED } from './studyData';
import { withLongestTask } from './timing';

const RUNS = 3;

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
  const kappa = Number(execFileSync(program, args, { env, encoding: 'utf8' }));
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

export const LARGE_FILES = {
  '1,000,000 rows × 3 columns': () => wideCsv(1e6, SEED),
  '100,000 rows with abstracts': () => abstractsCsv(1e5, SEED),
};

/** Each program's median time on a file, ours first. The programs take turns, to share any noise. */
export async function peerTimes(bench, content) {
  const file = bench.saved('large.csv', content);
  const ours = async (page) => ({
    ...(await withLongestTask(page, opening(file))),
    kappa: Number(await page.locator('.headline .value').textContent()),
    megabytes: await bench.peakMegabytes(),
  });
  const jobs = [
    ['This page', () => bench.withPage(EMPTY_TABLE, ours)],
    ['papaparse alone', () => bench.withPage(undefined, (page) => timePapaparse(page, file))],
    ...Object.entries(PROGRAMS).map(([name, command]) => [name, () => timeProgram(command, file)]),
  ];
  const runs = jobs.map(() => []);
  for (let run = 0; run < RUNS; run++) for (const [at, [, job]] of jobs.entries()) runs[at].push(await job());

  return jobs.map(([name], at) => {
    const [{ kappa }] = runs[at];
    if (name in PROGRAMS && !(Math.abs(kappa - runs[0][0].kappa) <= 0.005))
      throw new Error(`${String(name)} gives another kappa.`);
    return {
      name,
      ms: median(runs[at], ({ ms }) => ms),
      longest: max(runs[at], ({ longest }) => longest),
      megabytes: max(runs[at], ({ megabytes }) => megabytes),
    };
  });
}
