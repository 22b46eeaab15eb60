import { median, range, transpose } from 'd3-array';
import { alpha } from 'krippendorff';
import { valueOf } from '../../src/analysis/estimating';
import { MadeUp } from '../importing/madeUp';
import { selectOpen, studyOf } from '../support/ratings';
import { SEED } from './studyData';

const RUNS = 9;

function medianMilliseconds(work) {
  return median(
    range(RUNS).map(() => {
      const started = performance.now();
      work();
      return performance.now() - started;
    }),
  );
}

/** Krippendorff's alpha in Node, by this engine and by the npm package, from ratings that each has in its own form. */
export function alphaTimes(items, raters) {
  const rows = new MadeUp(SEED).ratings(items, range(5), raters);
  const [study, matrix] = [studyOf(rows), transpose(rows)];
  // The engine remembers what it has worked out for an object, so each run gets a copy.
  const copies = range(RUNS + 1).map(() => structuredClone(study));
  const ours = () => valueOf(selectOpen(copies.pop()), 'alpha').value;
  if (!(Math.abs(ours() - alpha(matrix)) < 1e-9)) throw new Error('The two alphas differ.');
  return [
    { name: 'This page’s engine, with the standard error', ms: medianMilliseconds(ours) },
    { name: 'The npm package krippendorff', ms: medianMilliseconds(() => alpha(matrix)) },
  ];
}
