import { range } from 'd3-array';
import { variableHeadline } from '../../src/analysis/variableHeadline';
import { studyOf } from '../group/studies';

/** The interval that the page leads with, at its default settings, for one row an item. */
export function intervalOfRows({ kind, shares, weights, level, clusterSize }, rows) {
  const scale = kind === 'measured' ? { measured: true } : { categories: range(shares.length) };
  const cluster = clusterSize > 1 ? rows.map((_, item) => Math.floor(item / clusterSize)) : undefined;
  const study = studyOf(rows, { ...scale, weights, level, cluster });
  return variableHeadline(study, study.variables[0]).coefficient.interval;
}
