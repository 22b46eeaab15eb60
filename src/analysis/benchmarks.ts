import { COEFFICIENTS, type CoefficientId } from '../stats/coefficients';
import type { ScaleId } from '../study/settings';
import { roundTo } from '../stats/rounding';

interface Scale {
  name: string;
  year: number;
  decimals: number;
  /** Each band but the last is followed by its upper edge, which it holds (≤) or leaves to the next (<). */
  bands: string;
}

export const BENCHMARKS: Record<ScaleId, Scale> = {
  landis: {
    name: 'Landis and Koch',
    year: 1977,
    decimals: 2,
    bands: 'poor <0, slight ≤0.2, fair ≤0.4, moderate ≤0.6, substantial ≤0.8, almost perfect',
  },
  mchugh: {
    name: 'McHugh',
    year: 2012,
    decimals: 2,
    bands: 'disagreement <0, none ≤0.2, minimal <0.4, weak <0.6, moderate <0.8, strong ≤0.9, almost perfect',
  },
  altman: {
    name: 'Altman',
    year: 1991,
    decimals: 2,
    bands: 'poor ≤0.2, fair ≤0.4, moderate ≤0.6, good ≤0.8, very good',
  },
  fleiss: { name: 'Fleiss', year: 1981, decimals: 2, bands: 'poor <0.4, fair to good ≤0.75, excellent' },
  cicchetti: {
    name: 'Cicchetti',
    year: 1994,
    decimals: 2,
    bands: 'poor <0.4, fair <0.6, good <0.75, excellent',
  },
  krippendorff: {
    name: 'Krippendorff',
    year: 2004,
    decimals: 3,
    bands: 'unreliable <0.667, tentative <0.8, reliable',
  },
  koo: {
    name: 'Koo and Li',
    year: 2016,
    decimals: 2,
    bands: 'poor <0.5, moderate <0.75, good ≤0.9, excellent',
  },
};

export interface Band {
  label: string;
  from: number;
  to: number;
  holdsEdge: boolean;
}

export function bandsOf(scale: ScaleId): Band[] {
  let from = -Infinity;
  return BENCHMARKS[scale].bands.split(', ').map((text) => {
    const [label, edge = '≤Infinity'] = text.split(/ (?=[<≤])/);
    const band = { label, from, to: Number(edge.slice(1)), holdsEdge: edge[0] === '≤' };
    from = band.to;
    return band;
  });
}

export function scaleFor(id: CoefficientId, chosen?: ScaleId): ScaleId {
  return chosen ?? COEFFICIENTS[id].benchmark?.scale ?? 'landis';
}

export interface Verdict {
  label: string;
  /** The bands that the interval reaches, lowest first. Empty without an interval. */
  spans: string[];
}

interface Judged {
  id?: CoefficientId;
  value: number | null;
  interval: { lower: number; upper: number } | null;
}

/** The label of the value as it is printed. The scales were not made for raw agreement, so it has none. */
export function verdictOf({ id, value, interval }: Judged, scale: ScaleId): Verdict | undefined {
  if (value === null || (id && !COEFFICIENTS[id].benchmark)) return undefined;
  const bands = bandsOf(scale);
  const labels = bands.map(({ label }) => label);
  const bandOf = (exact: number): number => {
    const rounded = roundTo(exact, BENCHMARKS[scale].decimals);
    return bands.findIndex(({ to, holdsEdge }) => rounded < to || (holdsEdge && rounded === to));
  };
  return {
    label: labels[bandOf(value)],
    spans: interval ? labels.slice(bandOf(interval.lower), bandOf(interval.upper) + 1) : [],
  };
}
