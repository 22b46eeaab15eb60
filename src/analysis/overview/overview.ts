import type { Accuracy } from '../accuracy';
import type { Difference } from '../difference';
import type { Estimate } from '../estimate';
import type { ModelComparison } from '../models';
import type { Agreement, Row } from '../row';
import type { Dimension } from './dimensions';

export interface OverviewRow extends Row {
  /** When it is of a model and two or more people. */
  model?: ModelComparison;
  /** When it is of a reference. */
  accuracy?: Accuracy[];
  /** For a stage in which the raters change: each pair who share an item. */
  pairs?: Estimate[];
}

/** Overall figures for variables or labels that share a scale. */
export interface Pool {
  /** Observed and chance agreement are averaged first (De Vries et al. 2008). Its scope lists the members. */
  pooled: Estimate;
  /** The mean of the members' exact agreement. */
  agreement?: Agreement;
  /** The mean of the members' values that are defined, where one coefficient leads them all. */
  mean?: { id: Estimate['id']; value: number; defined: number };
  /** Members whose names say that they sum up the others, which the user may want to untick. */
  summaries: number[];
}

/** Several results that differ in one respect. The page, the paper's table and its figure all draw on this. */
export interface Overview {
  by: Dimension;
  /** In the file's order. Models are ranked, and readers come before sessions. */
  rows: OverviewRow[];
  /** The rows that there was no room for: groups beyond the 40 largest, or raters beyond the 30 busiest. */
  leftOut: number;
  /** The sets of labels as wholes, all the groups together, or the people with each other. */
  overall?: OverviewRow;
  pools: Pool[];
  /** Between two groups. Stages are compared only on request. */
  difference?: Difference;
}
