import { max, range, sum } from 'd3-array';
import { columnWidths } from './columnWidths';
import { writer } from './formats';
import type { ReportSection } from './model';

const ESCAPES: Record<string, string> = {
  ...Object.fromEntries(Array.from('&%$#_{}', (character) => [character, `\\${character}`])),
  ...Object.fromEntries(Array.from('<>|', (character) => [character, `$${character}$`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  // After a row break, these would be read as its options.
  '[': '{[}',
  '*': '{*}',
  '²': '$^2$',
  '−': '$-$',
  '±': '$\\pm$',
  '×': '$\\times$',
  '√': '$\\surd$',
  '·': '$\\cdot$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '–': '--',
  '—': '---',
  '…': '\\ldots{}',
  '’': "'",
  '“': '``',
  '”': "''",
};

/** A Greek letter on its own is a symbol. Within a Greek word it stays a letter. */
const SYMBOLS: Record<string, string> = {
  α: 'alpha',
  β: 'beta',
  γ: 'gamma',
  δ: 'delta',
  ε: 'varepsilon',
  κ: 'kappa',
  μ: 'mu',
  π: 'pi',
  χ: 'chi',
};
const LONE_GREEK = /(?<!\p{sc=Greek})\p{sc=Greek}(?!\p{sc=Greek})/gu;

/** About what the narrowest standard page takes across, in characters at each size, and down, in rows. */
const SIZES = [
  [68, '\\normalsize'],
  [86, '\\footnotesize'],
  [104, '\\scriptsize'],
  [Infinity, '\\tiny'],
] as const;
const MOST_ROWS = 30;

/** A table that is too wide gets columns that wrap, and smaller type. */
function tabular(rows: string[][]): string[] {
  const natural = sum(rows[0], (_, column) => 3 + (max(rows, (row) => row[column].length) ?? 0));
  const { shares, characters } = columnWidths(rows);
  const wraps = natural > SIZES[0][0];
  const columns = shares.map((share, column) => {
    if (!wraps) return column === 0 ? 'l' : 'r';
    return `p{\\dimexpr ${(0.995 * share).toFixed(4)}\\linewidth-2\\tabcolsep}`;
  });
  const aligned = (cell: string, column: number): string =>
    wraps ? `\\ragged${column === 0 ? 'right' : 'left'}\\strut\\nobreak\\hspace{0pt}${cell}` : cell;
  const [head, ...body] = rows.map((cells) => `${cells.map(aligned).join(' & ')} \\tabularnewline`);
  const size = SIZES.find(([most]) => characters <= most)?.[1];
  return [
    ...(wraps ? [`${size}\\setlength{\\tabcolsep}{3pt}\\renewcommand{\\arraystretch}{1.3}`] : []),
    `\\begin{tabular}{${columns.join('')}}`,
    '\\hline',
    head,
    '\\hline',
    ...body,
    '\\hline',
    '\\end{tabular}',
  ];
}

const write = writer({
  escape: (text) =>
    text
      .replace(/./gu, (character) => ESCAPES[character] ?? character)
      .replace(LONE_GREEK, (letter) => (SYMBOLS[letter] ? `$\\${SYMBOLS[letter]}$` : letter)),
  heading: (text) => `\\subsection*{${text}}`,
  // A float cannot break across pages, so a long table is continued in further ones.
  table: (caption, [head, ...body], note) =>
    range(0, body.length, MOST_ROWS)
      .flatMap((from) => [
        '\\begin{table}[htp]',
        '\\centering',
        from === 0 ? `\\caption{${caption}}` : `\\textit{${caption} (continued)}\\par`,
        '\\smallskip',
        ...tabular([head, ...body.slice(from, from + MOST_ROWS)]),
        ...(note && from + MOST_ROWS >= body.length ? [`\\par\\smallskip\\footnotesize ${note}`] : []),
        '\\end{table}',
      ])
      .join('\n'),
});

const ENGINE_NOTE = `% Some letters here need XeLaTeX or LuaLaTeX, and a font that has them. For example:
% \\usepackage{fontspec} \\setmainfont{DejaVu Serif}

`;

/** Needs no package, unless the user's text has letters beyond Latin-1, and then it says so. */
export function toLatex(sections: ReportSection[]): string {
  // Tables float away from their place, which would leave a heading with nothing under it.
  const latex = write(sections.map((one) => (one.paragraphs.length > 0 ? one : { ...one, heading: '' })));
  return /[^\n -~À-ÿ]/.test(latex) ? ENGINE_NOTE + latex : latex;
}
