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

/** Word drops style sheets. Styles go on the ruled rows only, since the clipboard is slow to take many. */
export const toHtml = writer({
  escape: (text) => text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`),
  heading: (text) => `<h3>${text}</h3>`,
  paragraph: (text) => `<p>${text}</p>`,
  table: (caption, rows) => {
    const rowOf = (cells: string[], row: number): string => {
      const tag = row === 0 ? 'th' : 'td';
      const sides = row === 0 ? ['top', 'bottom'] : row === rows.length - 1 ? ['bottom'] : [];
      const style =
        sides.length > 0
          ? ` style="padding:4px;${sides.map((side) => `border-${side}:1pt solid #000`).join(';')}"`
          : '';
      const cellOf = (text: string, column: number): string =>
        `<${tag} align="${column === 0 ? 'left' : 'right'}"${style}>${text}</${tag}>`;
      return `<tr>${cells.map(cellOf).join('')}</tr>`;
    };
    return `<p><i>${caption}</i></p><table width="100%" cellpadding="4" cellspacing="0">${rows.map(rowOf).join('')}</table>`;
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
