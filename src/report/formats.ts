import { cellText, type ReportSection, type ReportTable } from './model';

interface Format {
  escape: (text: string) => string;
  heading: (text: string) => string;
  paragraph?: (text: string) => string;
  /** The first row is the head. All text is already escaped. */
  table: (caption: string, rows: string[][], note?: string) => string;
}

/** A section with no heading and no paragraphs stands for its tables alone. */
export const writer =
  ({ escape, heading, paragraph = (text): string => text, table }: Format) =>
  (sections: ReportSection[]): string => {
    const clean = (text: string): string => escape(text.replace(/\s+/g, ' '));
    const tableOf = ({ caption, head, rows, note }: ReportTable): string =>
      table(
        clean(caption),
        [head, ...rows].map((row) => row.map((cell) => clean(cellText(cell)))),
        note && clean(note),
      );
    const blocks = sections.flatMap((section) => [
      ...(section.heading ? [heading(clean(section.heading))] : []),
      ...section.paragraphs.map((text) => paragraph(clean(text))),
      ...section.tables.map(tableOf),
    ]);
    return `${blocks.join('\n\n')}\n`;
  };

export const toText = writer({
  escape: (text) => text,
  heading: (text) => text,
  // Pasted into a spreadsheet, each cell must stay text.
  table: (caption, rows, note) =>
    [[caption], ...rows, ...(note ? [[note]] : [])]
      .map((row) => row.map((cell) => cell.replace(/^[=+@-]/, "'$&")).join('\t'))
      .join('\n'),
});

/** Word drops style sheets. Styles go on the ruled rows only, since the clipboard is slow to take many. */
export const toHtml = writer({
  escape: (text) => text.replace(/[&<>"]|[^ -~]/gu, (character) => `&#${character.codePointAt(0)};`),
  heading: (text) => `<h3>${text}</h3>`,
  paragraph: (text) => `<p>${text}</p>`,
  table: (caption, rows, note) => {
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
    return `<p><i>${caption}</i></p><table width="100%" cellpadding="4" cellspacing="0">${rows.map(rowOf).join('')}</table>${note ? `<p><small>${note}</small></p>` : ''}`;
  },
});

export const toMarkdown = writer({
  escape: (text) => text.replace(/[\\`*_[\]|#~$&]|<(?! )|^[>+-]/g, '\\$&'),
  heading: (text) => `## ${text}`,
  table: (caption, [head, ...rows], note) => {
    const rule = head.map((_, column) => (column === 0 ? ':--' : '--:'));
    return `*${caption}*\n\n${[head, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')}${note ? `\n\n${note}` : ''}`;
  },
});
