// Made-up measurements: item + rater + error, where the error has variance 1 and the items' variance gives `icc`.

const LOG_SD = 0.6;
const LOG_NORMAL_SD = Math.sqrt(Math.exp(LOG_SD ** 2) * Math.expm1(LOG_SD ** 2));

const itemVariance = ({ icc, raterVariance = 0 }) => (icc / (1 - icc)) * (1 + raterVariance);

/** Evenly spaced, with exactly the design's variance. */
function fixedEffects({ raters, raterVariance = 0 }) {
  const step = Math.sqrt((12 * raterVariance) / (raters * (raters + 1)));
  return Array.from({ length: raters }, (_, rater) => step * (rater - (raters - 1) / 2));
}

/** Student's t on 5 degrees of freedom, scaled to variance 1. */
const heavy = ({ normal }) =>
  (normal() * Math.sqrt(3)) / Math.hypot(normal(), normal(), normal(), normal(), normal());

/** Proportional measurements are the exponentials of normal ones, whose items have this share of `LOG_SD`. */
const logScale = (design) => LOG_SD / Math.sqrt(itemVariance(design));

export function madeUpMeasurements(design, random) {
  const { raters, shape, sessions, step, gaps = 0, perItem, itemShare = 0, errorShare = 0 } = design;
  const { normal, uniform } = random;
  const effects = fixedEffects(design).map((fixed) =>
    design.redrawn ? normal() * Math.sqrt(design.raterVariance) : fixed,
  );
  const draw = shape === 'heavy' ? () => heavy(random) : normal;
  const drawItem = shape === 'skewed' ? () => Math.exp(LOG_SD * normal()) / LOG_NORMAL_SD : draw;
  const mixed = (shared, own, share) => Math.sqrt(share) * shared + Math.sqrt(1 - share) * own;
  const recorded = (value) => {
    if (uniform() < gaps) return null;
    if (shape === 'proportional') return Math.exp(value * logScale(design));
    return step ? step * Math.round(value / step) : value;
  };
  const [matrix, cluster] = [[], []];
  for (let site = 0; site < (design.clusters ?? 1); site++) {
    const [siteLevel, siteErrors] = [normal(), effects.map(() => normal())];
    const size = design.size === 'uneven' ? 1 + Math.floor(15 * uniform()) : (design.size ?? design.items);
    for (let item = 0; item < size; item++) {
      const level = Math.sqrt(itemVariance(design)) * mixed(siteLevel, drawItem(), itemShare);
      const chosen = new Set();
      while (chosen.size < perItem) chosen.add(Math.floor(raters * uniform()));
      const row = effects.map((effect, rater) => {
        if (perItem && !chosen.has(rater)) return null;
        const error = mixed(siteErrors[rater], draw(), errorShare);
        if (!sessions) return recorded(level + effect + error);
        // Half of the error is the rater's view of this item, and half is new in each session.
        return Array.from({ length: sessions }, () => recorded(level + effect + mixed(error, draw(), 0.5)));
      });
      matrix.push(row);
      cluster.push(site);
    }
  }
  return { matrix, cluster: design.clusters && cluster };
}

/** From the moments of the log-normal distribution. */
function proportionalIcc(design) {
  const scale = logScale(design);
  const factors = fixedEffects(design).map((effect) => Math.exp(scale * effect));
  const k = factors.length;
  const average = factors.reduce((total, one) => total + one) / k;
  const squares = factors.reduce((total, one) => total + one ** 2, 0);
  const [growth, spread] = [Math.exp(LOG_SD ** 2), (squares - k * average ** 2) / (k - 1)];
  const items = (growth - 1) * (average ** 2 - spread / k);
  const variance = (squares / k) * (growth * Math.exp(scale ** 2) - 1);
  return items / (variance + spread);
}

export function trueValue(id, design) {
  const { raterVariance = 0, step = 0 } = design;
  if (design.shape === 'proportional' && !design.logarithms) return proportionalIcc(design);
  const items = itemVariance(design);
  // Rounding adds step²/12 to the error (Sheppard 1898).
  const error = 1 + step ** 2 / 12;
  const bias = -Math.sqrt(2 * raterVariance);
  return {
    icc2: items / (items + raterVariance + error),
    icc3: items / (items + error),
    intraAgreement: 1 - 0.5 / (items + raterVariance + error),
    semIntra: Math.sqrt(0.5),
    semAgreement: Math.sqrt(raterVariance + error),
    concordance: items / (items + raterVariance + error),
    bias,
    upper: bias + 1.959964 * Math.sqrt(2 * error),
  }[id];
}
