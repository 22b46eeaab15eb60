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

/** About what the narrowest standard page takes across, in characters at two sizes, and down, in rows. */
const [NORMAL_CHARACTERS, SMALL_CHARACTERS] = [68, 88];
const MOST_ROWS = 30;

/** A table that is too wide even in small type is cut into blocks of columns, each with the rows' names. */
function columnBlocks(rows: string[][]): string[][][] {
  const { length } = rows[0];
  if (length <= 2 || columnWidths(rows).characters <= SMALL_CHARACTERS) return [rows];
  const half = Math.ceil((length + 1) / 2);
  return [
    ...columnBlocks(rows.map((cells) => cells.slice(0, half))),
    ...columnBlocks(rows.map((cells) => [cells[0], ...cells.slice(half)])),
  ];
}

/** A wide table gets columns that wrap, and smaller type. */
function tabular(rows: string[][], isSmall: boolean): string[] {
  const natural = sum(rows[0], (_, column) => 3 + (max(rows, (row) => row[column].length) ?? 0));
  const { shares } = columnWidths(rows);
  const wraps = isSmall || natural > NORMAL_CHARACTERS;
  const columns = shares.map((share, column) => {
    if (!wraps) return column === 0 ? 'l' : 'r';
    return `p{\\dimexpr ${(0.995 * share).toFixed(4)}\\linewidth-2\\tabcolsep}`;
  });
  const aligned = (cell: string, column: number): string =>
    wraps ? `\\ragged${column === 0 ? 'right' : 'left'}\\strut\\nobreak\\hspace{0pt}${cell}` : cell;
  const [head, ...body] = rows.map((cells) => `${cells.map(aligned).join(' & ')} \\tabularnewline`);
  const size = isSmall ? '\\footnotesize' : '\\normalsize';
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
  table: (caption, [head, ...body], note) => {
    const isSmall = columnWidths([head, ...body]).characters > NORMAL_CHARACTERS;
    // A float cannot break across pages, so a long table is continued in further ones.
    const floats = columnBlocks([head, ...body]).flatMap(([headings, ...rows]) =>
      range(0, rows.length, MOST_ROWS).map((from) => [headings, ...rows.slice(from, from + MOST_ROWS)]),
    );
    return floats
      .flatMap((rows, at) => [
        '\\begin{table}[htp]',
        '\\centering',
        at === 0 ? `\\caption{${caption}}` : `\\textit{${caption} (continued)}\\par`,
        '\\smallskip',
        ...tabular(rows, isSmall),
        ...(note && at === floats.length - 1 ? [`\\par\\smallskip\\footnotesize ${note}`] : []),
        '\\end{table}',
      ])
      .join('\n');
  },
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
