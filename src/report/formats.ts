import { cellText, type Report, type ReportTable } from './model';

interface Format {
  escape: (text: string) => string;
  heading: (text: string) => string;
  paragraph?: (text: string) => string;
  /** The first row is the head. All text is already escaped. */
  table: (caption: string, rows: string[][]) => string;
}

const writer =
  ({ escape, heading, paragraph = (text): string => text, table }: Format) =>
  ({ sections }: Pick<Report, 'sections'>): string => {
    const clean = (text: string): string => escape(text.replace(/\s+/g, ' '));
    const tableOf = ({ caption, head, rows }: ReportTable): string =>
      table(
        clean(caption),
        [head, ...rows].map((row) => row.map((cell) => clean(cellText(cell)))),
      );
    const blocks = sections.flatMap((section) => [
      heading(clean(section.heading)),
      ...section.paragraphs.map((text) => paragraph(clean(text))),
      ...section.tables.map(tableOf),
    ]);
    return `${blocks.join('\n\n')}\n`;
  };

export const toText = writer({
  escape: (text) => text,
  heading: (text) => text,
  // Pasted into a spreadsheet, each cell must stay text.
  table: (caption, rows) =>
    [caption, ...rows.map((row) => row.map((cell) => cell.replace(/^[=+@-]/, "'$&")).join('\t'))].join('\n'),
});

/** Word keeps inline styles and drops style sheets. */
export const toHtml = writer({
  escape: (text) => text.replace(/[&<>"]|[^\0-~]/gu, (character) => `&#${character.codePointAt(0)};`),
  heading: (text) => `<h3>${text}</h3>`,
  paragraph: (text) => `<p>${text}</p>`,
  table: (caption, rows) => {
    const rowOf = (cells: string[], row: number): string => {
      const tag = row === 0 ? 'th' : 'td';
      const rules = `${row === 0 ? 'border-top:1pt solid #000;' : ''}${row === 0 || row === rows.length - 1 ? 'border-bottom:1pt solid #000;' : ''}`;
      const cellOf = (text: string, column: number): string =>
        `<${tag} style="${rules}padding:2pt 6pt;text-align:${column === 0 ? 'left' : 'right'}">${text}</${tag}>`;
      return `<tr>${cells.map(cellOf).join('')}</tr>`;
    };
    return `<p><i>${caption}</i></p><table style="border-collapse:collapse">${rows.map(rowOf).join('')}</table>`;
  },
});

export const toMarkdown = writer({
  escape: (text) => text.replace(/[\\`*_[\]|#~$&]|<(?! )|^[>+-]/g, '\\$&'),
  heading: (text) => `## ${text}`,
  table: (caption, [head, ...rows]) => {
    const rule = head.map((_, column) => (column === 0 ? ':--' : '--:'));
    return `*${caption}*\n\n${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}`;
  },
});

const LATEX: Record<string, string> = {
  ...Object.fromEntries(Array.from('&%$#_{}', (character) => [character, `\\${character}`])),
  ...Object.fromEntries(Array.from('<>|', (character) => [character, `$${character}$`])),
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  // After a row break, these would be read as its options.
  '[': '{[}',
  '*': '{*}',
  κ: '$\\kappa$',
  α: '$\\alpha$',
  π: '$\\pi$',
  χ: '$\\chi$',
  '²': '$^2$',
  '−': '$-$',
  '±': '$\\pm$',
  '×': '$\\times$',
  '≤': '$\\le$',
  '≥': '$\\ge$',
  '–': '--',
  '…': '\\ldots{}',
  '’': "'",
  '“': '``',
  '”': "''",
};

/** Needs no package. */
export const toLatex = writer({
  escape: (text) => text.replace(/./gu, (character) => LATEX[character] ?? character),
  heading: (text) => `\\subsection*{${text}}`,
  table: (caption, rows) => {
    const [head, ...body] = rows.map((cells) => `${cells.join(' & ')} \\\\`);
    const columns = `l${'r'.repeat(rows[0].length - 1)}`;
    return [
      '\\begin{table}[ht]',
      '\\centering',
      `\\caption{${caption}}`,
      `\\begin{tabular}{${columns}}`,
      '\\hline',
      head,
      '\\hline',
      ...body,
      '\\hline',
      '\\end{tabular}',
      '\\end{table}',
    ].join('\n');
  },
});
