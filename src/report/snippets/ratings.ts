// Any other coefficient, from the ratings. No one package has them all under any weights, so the formulas are written
// out, as in Gwet (2014) and Krippendorff (2004). The ICC is psych's in R, and Shrout and Fleiss' (1979) in Python.
import { max, range } from 'd3-array';
import type { Recipe } from '../../analysis/otherPrograms';
import { COEFFICIENTS, type CoefficientId } from '../../stats/coefficients';
import { sizeOf } from '../../stats/patterns';
import type { Ratings } from '../../stats/ratings';
import { numpyArray, rMatrix } from './table';

export type Code = Record<'R' | 'Python', string>;

const fromChance = (R: string, Python: string): Code => ({
  R: `paired <- m > 1
po <- weighted.mean((rowSums(r * (r %*% w - 1)) / (m * (m - 1)))[paired], n[paired])
shares <- colSums(n * r / m) / sum(n)
${R}
value <- (po - pe) / (1 - pe)`,
  Python: `paired = m > 1
po = np.average((r * (r @ w - 1)).sum(1)[paired] / (m * (m - 1))[paired], weights=n[paired])
shares = (n / m) @ r / n.sum()
${Python}
value = (po - pe) / (1 - pe)`,
});

const POOLED = fromChance('pe <- sum(w * outer(shares, shares))', 'pe = shares @ w @ shares');

/** `r` counts each pattern's ratings by code, `m` adds them up, and `n` is the pattern's items. */
const FORMULAS: Partial<Record<CoefficientId, Code>> = {
  scott: POOLED,
  fleiss: POOLED,
  gwet: fromChance(
    'pe <- sum(w) / (k * (k - 1)) * sum(shares * (1 - shares))',
    'pe = w.sum() / (k * (k - 1)) * shares @ (1 - shares)',
  ),
  bp: fromChance('pe <- mean(w)', 'pe = w.mean()'),
  percent: fromChance('pe <- 0', 'pe = 0'),
  conger: fromChance(
    `own <- proportions(xtabs(items ~ rater + factor(code, 1:k), d), 1)
between <- own %*% w %*% t(own)
pe <- mean(between[row(between) != col(between)])`,
    `own = pd.crosstab(d.rater, d.code, d["items"], aggfunc="sum").reindex(columns=range(1, k + 1)).fillna(0)
own = own.div(own.sum(axis=1), axis=0).to_numpy()
pe = (own @ w @ own.T)[~np.eye(len(own), dtype=bool)].mean()`,
  ),
  alpha: {
    R: `paired <- m > 1
observed <- sum((n * rowSums(r * (r %*% (1 - w))) / (m - 1))[paired])
totals <- colSums(n * paired * r)
value <- 1 - observed * (sum(totals) - 1) / sum((1 - w) * outer(totals, totals))`,
    Python: `paired = m > 1
observed = ((n * (r * (r @ (1 - w))).sum(1))[paired] / (m[paired] - 1)).sum()
totals = (n * paired) @ r
value = 1 - observed * (totals.sum() - 1) / (totals @ (1 - w) @ totals)`,
  },
  light: {
    R: `x <- tapply(d$code, d[c("pattern", "rater")], sum)
kappas <- combn(ncol(x), 2, function(two) {
  p <- proportions(xtabs(n ~ factor(x[, two[1]], 1:k) + factor(x[, two[2]], 1:k)))
  pe <- sum(w * outer(rowSums(p), colSums(p)))
  (sum(w * p) - pe) / (1 - pe)
})
value <- mean(kappas, na.rm = TRUE)`,
    Python: `x = d.pivot(index="pattern", columns="rater", values="code").to_numpy(float)
kappas = []
for a, b in zip(*np.triu_indices(x.shape[1], 1)):
    both = ~np.isnan(x[:, a] + x[:, b])
    p = np.zeros((k, k))
    np.add.at(p, (x[both, a].astype(int) - 1, x[both, b].astype(int) - 1), n[both] / n[both].sum())
    pe = p.sum(1) @ w @ p.sum(0)
    if both.any() and pe < 1 - 1e-12:
        kappas.append(((w * p).sum() - pe) / (1 - pe))
value = np.mean(kappas)`,
  },
};

/** Agreement between each two codes. */
function weightsCode({ estimate, weights, values = new Float64Array(), sets }: Recipe): Code {
  if (weights) return { R: `w <- ${rMatrix(weights)}`, Python: `w = ${numpyArray(weights)}` };
  if (sets) {
    const isMasi = estimate.scope.weights === 'masi';
    return {
      R: `sets <- list(\n${sets.map((set) => `  c(${set.join(', ')})`).join(',\n')}\n)
alike <- function(a, b) {
  shared <- length(intersect(a, b))
  if (setequal(a, b)) 1 else shared / length(union(a, b))${isMasi ? ' * (1 + (shared == min(length(a), length(b)))) / 3' : ''}
}
w <- sapply(sets, function(a) sapply(sets, alike, a))`,
      Python: `sets = [set(one) for one in ${JSON.stringify(sets)}]
def alike(a, b):
    return 1 if a == b else len(a & b) / len(a | b)${isMasi ? ' * (1 + (a < b or b < a)) / 3' : ''}
w = np.array([[alike(a, b) for a in sets] for b in sets])`,
    };
  }
  const isRatio = estimate.scope.weights === 'ratio';
  const list = values.join(',\n  ');
  return {
    R: `v <- c(\n  ${list}\n)\nw <- 1 - (outer(v, v, "-")${isRatio ? ' / pmax(outer(v, v, "+"), 1e-300)' : ''})^2`,
    Python: `v = np.array([\n  ${list}\n])\nw = 1 - (np.subtract.outer(v, v)${isRatio ? ' / np.maximum(np.add.outer(v, v), 1e-300)' : ''}) ** 2`,
  };
}

const usedRows = (ratings: Ratings): number[] =>
  range(ratings.count.length).filter((row) => ratings.count[row] > 0 && sizeOf(ratings, row) > 0);

/** A matrix of weights between more codes than this would not fit in memory. */
const MOST_CODES = 5000;

export function coefficientCode(recipe: Recipe): Code | undefined {
  const { ratings, estimate, values, sets } = recipe;
  const formula = FORMULAS[estimate.id];
  if (!ratings || !formula || ((values ?? sets)?.length ?? 0) > MOST_CODES) return undefined;
  const { start, rater, code, count } = ratings;
  const lines = usedRows(ratings).flatMap((row, pattern) =>
    range(start[row], start[row + 1]).map((at) =>
      [pattern + 1, count[row], rater[at] + 1, code[at] + 1].join(),
    ),
  );
  const csv = ['pattern,items,rater,code', ...lines].join('\n');
  const about = '# A line for each rating; items rated alike are written once.';
  const weights = weightsCode(recipe);
  return {
    R: `${about}
d <- read.csv(text = "${csv}")
${weights.R}
w <- (w + t(w)) / 2
k <- nrow(w)
r <- unclass(table(d$pattern, factor(d$code, 1:k)))
m <- rowSums(r)
n <- c(tapply(as.numeric(d$items), d$pattern, max))

${formula.R}
print(c(value = value))
`,
    Python: `import io
import numpy as np
import pandas as pd

${about}
d = pd.read_csv(io.StringIO("""${csv}"""))
${weights.Python}
w = (w + w.T) / 2
k = len(w)
r = pd.crosstab(d.pattern, d.code).reindex(columns=range(1, k + 1), fill_value=0).to_numpy(float)
m = r.sum(1)
n = d.groupby("pattern")["items"].max().to_numpy(float)

${formula.Python}
print(f"value {value:.6f}")
`,
  };
}

const MOST_ITEMS = 20_000;

/** The usual packages take only complete rows: `items` says how many those are, and `isWhole` that they are all. */
export function iccCode({
  estimate,
  ratings,
  values,
}: Recipe): (Code & { items: number; isWhole: boolean }) | undefined {
  const { chance } = COEFFICIENTS[estimate.id];
  if (chance.from !== 'variance' || !ratings || !values) return undefined;
  const { form, ofMean } = chance;
  const used = usedRows(ratings);
  const size =
    form === 1
      ? max(used, (row) => sizeOf(ratings, row))
      : estimate.scope.between === 'sessions'
        ? estimate.scope.sessions?.length
        : estimate.scope.raters.length;
  const complete = used.filter((row) => sizeOf(ratings, row) === size);
  const items = complete.reduce((total, row) => total + ratings.count[row], 0);
  if (items < 2 || items > MOST_ITEMS) return undefined;
  const rows = complete.flatMap((row) => {
    const measured = range(ratings.start[row], ratings.start[row + 1]).map((at) => values[ratings.code[at]]);
    return range(ratings.count[row]).map(() => measured);
  });
  const noise = { 1: 'within', 2: 'error + (raters - error) / n', 3: 'error' }[form];
  return {
    items,
    isWhole: complete.length === used.length,
    R: `x <- ${rMatrix(rows)}

fit <- psych::ICC(x, lmer = FALSE)$results  # install.packages("psych")
print(fit)
print(c(value = fit$ICC[fit$type == "ICC${form}${ofMean ? 'k' : ''}"]))
`,
    Python: `import numpy as np

x = ${numpyArray(rows)}

# The mean squares
n, k = x.shape
items = k * x.mean(1).var(ddof=1)
raters = n * x.mean(0).var(ddof=1)
within = x.var(1, ddof=1).mean()
error = (n * within - raters) / (n - 1)

signal = (items - ${form === 1 ? 'within' : 'error'}) / k
noise = ${noise}
print(f"value {signal / (signal + noise${ofMean ? ' / k' : ''}):.6f}")
`,
  };
}
