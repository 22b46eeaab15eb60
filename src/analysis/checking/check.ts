import { extent, mean, range, sort } from 'd3-array';
import type { OnProgress } from '../../stats/intervals/bootstrap';
import { wilsonLimits } from '../../stats/intervals/wilson';
import type { Table } from '../../stats/ratings';
import { LIMITS } from '../../study/limits';
import type { Level } from '../../study/settings';
import { CRITICAL_Z } from '../intervals';
import { tableEstimate } from '../planning/pageInterval';
import { commonestShare, impliedByAgreements } from './agreementBounds';
import { searchTables } from './fittingTables';
import { FIGURES, type Figure, type Printed, type Span } from './printed';
import type { Implied } from './spans';
import { summariseTables } from './tableSummary';

export interface CheckRequest {
  printed: Printed;
  level: Level;
}

export interface Bounds {
  lower: number;
  upper: number;
}

export interface FittingTable {
  table: Table;
  /** Null when both raters put every item in one category. */
  kappa: number | null;
  interval: Bounds | null;
}

/** Figures that cannot all be true, though any fewer of them could. */
export interface Clash {
  figures: Figure[];
  /** They would fit but for the number of items. */
  needsItems: boolean;
  /** They would fit if there were more categories. */
  needsCategories: boolean;
  /** What the others allow the last of them to be. */
  allowed?: Span;
}

export interface Check extends CheckRequest {
  /** `unsettled`: there were too many tables to try, and none of those tried fits. */
  verdict: 'possible' | 'impossible' | 'unsettled';
  clashes: Clash[];
  implied?: Implied;
  /** From the two agreements just as they are printed. */
  kappaAsPrinted?: number;
  /** Where no tables say more: the commonest category's share, if the raters use the categories alike. */
  commonest?: Span;
  fitting?: {
    count: number;
    isCountExact: boolean;
    tables: Table[];
    lowerLimits?: Span;
    upperLimits?: Span;
    /** The limits' ranges are those of every table, and not of a sample. */
    areLimitsExact: boolean;
  };
  /** For more than two categories. */
  approximate?: Bounds & { kappa: number };
}

const tableItems = ({ items, categories }: Printed): number | undefined =>
  categories === 2 ? items : undefined;

/** Whether the figures are shown to contradict each other. */
function contradict(printed: Printed): boolean {
  if (!impliedByAgreements(printed)) return true;
  const items = tableItems(printed);
  if (!items) return false;
  let isFound = false;
  const standsFor = searchTables(printed, items, () => (isFound = true));
  return !isFound && standsFor === 1;
}

function impliedBy(printed: Printed): Implied | undefined {
  const items = tableItems(printed);
  return items ? summariseTables(printed, items).implied : impliedByAgreements(printed);
}

function clashesOf(printed: Printed): Clash[] {
  const { items, categories } = printed;
  const given = FIGURES.filter((figure) => printed[figure]);
  const only = (figures: Figure[]): Printed => ({
    items,
    categories,
    ...Object.fromEntries(figures.map((figure) => [figure, printed[figure]])),
  });
  const subsets = range(1, 2 ** given.length).map((bits) => given.filter((_, at) => (bits >> at) & 1));
  const clashes: Clash[] = [];
  for (const figures of sort(subsets, ({ length }) => length)) {
    const isExplained = clashes.some((clash) => clash.figures.every((figure) => figures.includes(figure)));
    if (isExplained || !contradict(only(figures))) continue;
    const needsItems = !contradict({ ...only(figures), items: undefined });
    const others = { ...only(figures.slice(0, -1)), items: needsItems ? items : undefined };
    const needsCategories = !needsItems && !contradict({ ...only(figures), categories: LIMITS.categories });
    const allowed = impliedBy(others)?.[figures[figures.length - 1]];
    clashes.push({ figures, needsItems, needsCategories, allowed });
  }
  // Those that hold for any number of items say the most.
  return sort(clashes, ({ needsItems }) => needsItems);
}

const middle = (span: Span): number => mean(span) ?? NaN;

/** Wilson's limits for the observed agreement, turned into kappas with chance agreement held fixed. */
function approximateInterval({ printed, level }: CheckRequest, implied: Implied): Check['approximate'] {
  const { items, kappa, agreement, chance } = printed;
  const known = [kappa, agreement, chance].filter(Boolean).length;
  // Full agreement gives a kappa of 1 whatever chance is.
  if (!items || known < 2 || (!chance && implied.agreement[1] === 1)) return undefined;
  const observed = middle(implied.agreement);
  // Taking chance from the printed kappa keeps that kappa inside its interval, however large the study.
  const isFromKappa = kappa && kappa.value < 1 && observed < 1;
  const byChance = isFromKappa ? 1 - (1 - observed) / (1 - kappa.value) : middle(implied.chance);
  const toKappa = (share: number): number => Math.max(-1, (share - byChance) / (1 - byChance));
  const [lower, upper] = wilsonLimits(observed * items, items, CRITICAL_Z[level]).map(toKappa);
  return byChance < 1 ? { kappa: kappa?.value ?? toKappa(observed), lower, upper } : undefined;
}

function spanOf(tables: FittingTable[], limit: keyof Bounds): Span | undefined {
  const [least, most] = extent(tables, ({ interval }) => interval?.[limit]);
  return least === undefined ? undefined : [least, most];
}

export function estimateTables(
  { tables, level }: { tables: Table[]; level: Level },
  onProgress?: OnProgress,
): FittingTable[] {
  return tables.map((table, at) => {
    if (at % 100 === 0) onProgress?.(at / tables.length);
    return { table, ...tableEstimate(table, level) };
  });
}

export function checkPaper(request: CheckRequest, onProgress?: OnProgress): Check {
  const { printed, level } = request;
  const { agreement, chance, categories } = printed;
  const items = tableItems(printed);
  const summary = items ? summariseTables(printed, items) : undefined;
  const implied = summary ? summary.implied : impliedByAgreements(printed);
  const kappaAsPrinted =
    agreement && chance && chance.value < 1
      ? (agreement.value - chance.value) / (1 - chance.value)
      : undefined;
  if (!implied) {
    const clashes = clashesOf(printed);
    return { ...request, verdict: clashes.length > 0 ? 'impossible' : 'unsettled', clashes, kappaAsPrinted };
  }
  const check: Check = { ...request, verdict: 'possible', clashes: [], implied, kappaAsPrinted };
  if (!summary) {
    const approximate = categories > 2 ? approximateInterval(request, implied) : undefined;
    return { ...check, commonest: commonestShare(implied.chance, categories), approximate };
  }
  const { count, isComplete, tables, examples } = summary;
  const estimates = estimateTables({ tables: examples, level }, onProgress);
  const fitting = {
    count,
    isCountExact: isComplete,
    tables,
    lowerLimits: spanOf(estimates, 'lower'),
    upperLimits: spanOf(estimates, 'upper'),
    areLimitsExact: isComplete && examples.length === count,
  };
  return { ...check, fitting };
}
