import { InputError } from '../../study/limits';

const SAVE_AS = 'Save the ratings as .xlsx or CSV, and open that.';

/** Known by the file's name or by how its text starts. */
const KINDS: { extension: RegExp; start?: RegExp; kind: string; advice: string }[] = [
  {
    extension: /\.z?sav$/i,
    start: /^\$FL[23]/,
    kind: 'an SPSS data file',
    advice: 'In SPSS, choose File, Export, CSV Data, and open that.',
  },
  {
    extension: /\.(ris|nbib|enw|bib)$/i,
    start: /^(TY {2}- |PMID- )/m,
    kind: 'a list of references',
    advice: 'Export the screening decisions from your review tool as CSV, and open that.',
  },
  {
    extension: /\.(dta|rds|rdata|sas7bdat|parquet|omv|jasp)$/i,
    kind: 'a statistics program’s own file',
    advice: SAVE_AS,
  },
  {
    extension: /\.pdf$/i,
    start: /^%PDF-/,
    kind: 'a PDF',
    advice: 'Copy the table from it and paste it here.',
  },
  {
    extension: /\.(html?|xml)$/i,
    start: /^\s*<(\?xml|!doctype|html|table)/i,
    kind: 'a web page or XML',
    advice: SAVE_AS,
  },
];

function isBinary(start: string): boolean {
  let controls = 0;
  for (let at = 0; at < start.length; at++) if (start.charCodeAt(at) < 9) controls++;
  return controls > start.length / 200;
}

/** Says what a file is, if it is of a kind that cannot be read, and how to get one that can. */
export function refuseUnsupported(name: string, start: string): void {
  const known = KINDS.find((one) => one.extension.test(name) || one.start?.test(start.slice(0, 500)));
  if (known) throw new InputError(`${name} is ${known.kind}, which cannot be read here. ${known.advice}`);
  if (!isBinary(start)) return;
  // Some programs give plain text the name .xls, so only a binary one is refused.
  const kind = /\.xls[xm]?$/i.test(name)
    ? 'an Excel workbook in the old .xls format, or one with a password'
    : 'a binary file, not a table of text';
  throw new InputError(`${name} is ${kind}. ${SAVE_AS}`);
}
