// Cohen's kappa of one table, by each language's usual package.
import { CRITICAL_Z, recommendedMethod } from '../../analysis/intervals';
import type { PairData } from '../../analysis/pairData';
import type { Table } from '../../stats/ratings';

/** A JSON string is also a string in R and in Python, except that R has no NUL. */
const quoted = (text: string): string => JSON.stringify(text.replaceAll('\0', ''));
const rowsOf = (table: Table, wrap: (cells: string) => string, separator: string): string =>
  table.map((row) => wrap(row.join(', '))).join(separator);

export const rMatrix = (rows: Table): string =>
  `matrix(c(\n${rowsOf(rows, (cells) => `  ${cells}`, ',\n')}\n), ${rows.length}, byrow = TRUE)`;
export const numpyArray = (rows: Table): string =>
  `np.array([\n${rowsOf(rows, (cells) => `    [${cells}],`, '\n')}\n], dtype=float)`;

const isWeighted = ({ weighting }: PairData): boolean => weighting.scheme !== 'unweighted';
const isAsymmetric = ({ weighting: { matrix } }: PairData): boolean =>
  matrix.some((row, i) => row.some((weight, j) => weight !== matrix[j][i]));

export function tableInR(data: PairData): string {
  const { table, categories, raters, level, weighting } = data;
  const k = table.length;
  const which = isWeighted(data) ? 'Weighted' : 'Unweighted';
  const wald = isAsymmetric(data)
    ? `# vcd mishandles asymmetric weights, so this is Fleiss, Cohen and Everitt's formula
p <- counts / sum(counts)
pe <- sum(w * outer(rowSums(p), colSums(p)))
kappa <- (sum(w * p) - pe) / (1 - pe)
u <- w - (1 - kappa) * outer(c(w %*% colSums(p)), c(rowSums(p) %*% w), "+")
se <- sqrt(sum(p * (u - sum(p * u))^2) / sum(counts)) / (1 - pe)`
    : `fit <- vcd::Kappa(counts${isWeighted(data) ? ', weights = w' : ''})$${which}  # install.packages("vcd")
kappa <- fit[["value"]]
se <- fit[["ASE"]]`;
  const method =
    data.interval === 'score' || data.interval === 'likelihood'
      ? data.interval
      : recommendedMethod(k > 2 && isWeighted(data));
  const profile = `

# The ${method === 'score' ? 'score' : 'profile-likelihood'} interval (Lang 2008)
kappa_of <- function(p) {
  p <- matrix(p / sum(p), ${k}, byrow = TRUE)
  pe <- sum(w * outer(rowSums(p), colSums(p)))
  (sum(w * p) - pe) / (1 - pe)
}
if (requireNamespace("cta", quietly = TRUE)) {
  print(cta::ci.table(c(t(counts)), S.fct = kappa_of, S.space.H0 = c(-1, 1), cc = ${level / 100},
                      method = "${method === 'score' ? 'diff.Xsq' : 'diff.Gsq'}", tol = 1e-5, tol.psi = 1e-7, plot.CIs = FALSE))
} else message('For this interval, run install.packages("cta")')`;
  return `counts <- ${rMatrix(table)}
labels <- c(${categories.map(quoted).join(', ')})
dimnames(counts) <- setNames(list(labels, labels), c(${raters.map(quoted).join(', ')}))
w <- ${isWeighted(data) ? rMatrix(weighting.matrix) : `diag(${k})`}

# Kappa, its standard error and the ${level}% Wald interval
${wald}
z <- qnorm(${(100 + level) / 200})
print(c(kappa = kappa, se = se, lower = kappa - z * se, upper = kappa + z * se))${table.every((row) => row.every(Boolean)) ? profile : ''}
`;
}

export function tableInPython(data: PairData): string {
  const { table, categories, raters, level, weighting } = data;
  return `import numpy as np
from statsmodels.stats.inter_rater import cohens_kappa

rows, columns = ${raters.map(quoted).join(', ')}
labels = [${categories.map(quoted).join(', ')}]
counts = ${numpyArray(table)}
${isWeighted(data) ? `w = ${numpyArray(weighting.matrix)}\n` : ''}
# Kappa, its standard error and the ${level}% Wald interval
fit = cohens_kappa(counts${isWeighted(data) ? ', weights=1 - w' : ''})
kappa, se, z = fit.kappa, fit.std_kappa, ${CRITICAL_Z[level]}
print(f"kappa {kappa:.6f}, se {se:.6f}, lower {kappa - z * se:.6f}, upper {kappa + z * se:.6f}")
`;
}

/** SPSS strings hold one line, and a value label at most 120 bytes. */
const spssText = (text: string): string =>
  `'${Array.from(text.replace(/[\p{Cc}\s]+/gu, ' '))
    .slice(0, 30)
    .join('')
    .replaceAll("'", "''")}'`;

export function tableInSpss(data: PairData): string {
  const { table, categories, raters, level, weighting } = data;
  const cells = table.flatMap((row, i) =>
    row.flatMap((count, j) => (count > 0 ? `${i + 1} ${j + 1} ${count}` : [])),
  );
  // A line of syntax may not pass 251 characters.
  const matrix = (rows: Table): string =>
    `{\n${rowsOf(rows, (text) => `  ${text.replace(/(([^,]+,){8}) /g, '$1\n    ')}`, ';\n')}}`;
  const k = table.length;
  return `DATA LIST LIST /a b n.
BEGIN DATA
${cells.join('\n')}
END DATA.
VARIABLE LABELS a ${spssText(raters[0])}
  /b ${spssText(raters[1])}.
VALUE LABELS a b
${categories.map((label, code) => `  ${code + 1} ${spssText(label)}`).join('\n')}.
WEIGHT BY n.
* CROSSTABS gives the unweighted kappa.
CROSSTABS /TABLES=a BY b /STATISTICS=KAPPA.

* Kappa${isWeighted(data) ? ' under the chosen weights' : ''}, its standard error and the ${level}% Wald interval.
MATRIX.
COMPUTE counts = ${matrix(table)}.
COMPUTE w = ${isWeighted(data) ? matrix(weighting.matrix) : `IDENT(${k})`}.
COMPUTE p = counts / MSUM(counts).
COMPUTE pe = MSUM(w &* (RSUM(p) * CSUM(p))).
COMPUTE kappa = (MSUM(w &* p) - pe) / (1 - pe).
COMPUTE one = MAKE(${k}, ${k}, 1).
COMPUTE u = w - (1 - kappa) * (w * T(p) * one + one * T(p) * w).
COMPUTE u = u - MSUM(p &* u).
COMPUTE se = SQRT(MSUM(p &* u &* u) / MSUM(counts)) / (1 - pe).
COMPUTE z = ${CRITICAL_Z[level]}.
PRINT {kappa, se, kappa - z * se, kappa + z * se} /FORMAT=F10.6
  /TITLE='Kappa' /CLABELS='kappa', 'se', 'lower', 'upper'.
END MATRIX.
`;
}
