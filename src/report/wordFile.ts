import {
  BorderStyle,
  Document,
  ImageRun,
  Packer,
  Paragraph,
  Table,
  TableBorders,
  TableCell,
  TableRow,
  TextRun,
} from 'docx';
import { columnWidths } from './columnWidths';
import { cellText, type ReportSection, type ReportTable } from './model';

export interface Picture {
  png: ArrayBuffer;
  /** As it is drawn in the page, in pixels. */
  width: number;
  height: number;
  caption: string;
}

/** The text area of an A4 page: its width in twentieths of a point, and its size in pixels with room for a caption. */
const TEXT_WIDTH = 9026;
const MOST_PIXELS = { width: 600, height: 820 };
const MOST_ENLARGED = 1.25;
/** At this size in points, about so many characters fit across. */
const [TABLE_POINTS, CHARACTERS] = [10, 96];
const RULE = { style: BorderStyle.SINGLE, size: 8, color: '000000' };

/** XML cannot hold control characters. */
const clean = (text: string): string => text.replace(/[\p{Cc}\s\uFFFE\uFFFF]+/gu, ' ');

function tableOf({ caption, head, rows, note = '' }: ReportTable): (Paragraph | Table)[] {
  const cells = [head, ...rows].map((row) => row.map((cell) => clean(cellText(cell))));
  const { shares, characters } = columnWidths(cells);
  const widths = shares.map((share) => Math.floor(share * TEXT_WIDTH));
  const size = Math.max(12, Math.floor(2 * TABLE_POINTS * Math.min(1, CHARACTERS / characters)));
  const rowOf = (texts: string[], row: number): TableRow =>
    new TableRow({
      tableHeader: row === 0,
      cantSplit: true,
      children: texts.map(
        (text, column) =>
          new TableCell({
            width: { size: widths[column], type: 'dxa' },
            verticalAlign: row === 0 ? 'bottom' : 'top',
            borders: row === 0 ? { top: RULE, bottom: RULE } : row === rows.length ? { bottom: RULE } : {},
            children: [
              new Paragraph({
                alignment: column === 0 ? 'left' : 'right',
                spacing: { before: 40, after: 40 },
                keepNext: row === 0,
                children: [new TextRun({ text, size, bold: row === 0 })],
              }),
            ],
          }),
      ),
    });
  return [
    new Paragraph({ keepNext: true, children: [new TextRun({ text: clean(caption), italics: true })] }),
    new Table({
      width: { size: TEXT_WIDTH, type: 'dxa' },
      columnWidths: widths,
      layout: 'fixed',
      margins: { left: 50, right: 50 },
      borders: TableBorders.NONE,
      rows: cells.map(rowOf),
    }),
    new Paragraph({
      spacing: { before: 60, after: 240 },
      children: [new TextRun({ text: clean(note), size: 18 })],
    }),
  ];
}

function figureOf({ png, width, height, caption }: Picture): Paragraph[] {
  const scale = Math.min(MOST_ENLARGED, MOST_PIXELS.width / width, MOST_PIXELS.height / height);
  const image = new ImageRun({
    type: 'png',
    data: png,
    transformation: { width: width * scale, height: height * scale },
    altText: { name: 'Figure', description: clean(caption) },
  });
  return [
    new Paragraph({ keepNext: true, alignment: 'center', children: [image] }),
    new Paragraph({ children: [new TextRun({ text: clean(caption), italics: true })] }),
  ];
}

/** The picture follows the Results. */
export function wordFile(sections: ReportSection[], picture?: Picture): Promise<Blob> {
  const children = sections.flatMap(({ id, heading, paragraphs, tables }) => [
    new Paragraph({ text: clean(heading), heading: 'Heading1', keepNext: true }),
    ...paragraphs.map((text) => new Paragraph(clean(text))),
    ...tables.flatMap(tableOf),
    ...(picture && id === 'results' ? figureOf(picture) : []),
  ]);
  const font = 'Times New Roman';
  const styles = {
    default: {
      document: {
        run: { font, size: 22, language: { value: 'en-GB' } },
        paragraph: { spacing: { after: 160 } },
      },
      heading1: {
        run: { font, size: 26, bold: true, color: '000000' },
        paragraph: { spacing: { before: 280, after: 120 } },
      },
    },
  };
  return Packer.toBlob(new Document({ creator: '', lastModifiedBy: '', styles, sections: [{ children }] }));
}
