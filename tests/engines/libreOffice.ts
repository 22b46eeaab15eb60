import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const text = (value, attributes = '') =>
  `<table:table-cell office:value-type="string" ${attributes}><text:p>${value}</text:p></table:table-cell>`;
const number = (value) => `<table:table-cell office:value-type="float" office:value="${value}"/>`;
const formula = (expression) => `<table:table-cell table:formula="of:=${expression}"/>`;
const COVERED = '<table:covered-table-cell/>';
const merged = (value, columns) =>
  text(value, `table:number-columns-spanned="${columns}"`) + COVERED.repeat(columns - 1);

const sheet = (name, rows, attributes = '') =>
  `<table:table table:name="${name}" ${attributes}>
    ${rows.map((cells) => `<table:table-row>${cells.join('')}</table:table-row>`).join('\n')}
  </table:table>`;

/**
 * A merged title stands above the header. The second rater's decisions are formulas with no stored value, so
 * LibreOffice works them out from a hidden sheet, on which the raters always agree.
 */
function flatSpreadsheet(pairs) {
  const header = ['Record', 'Zoë', 'Ana'].map((name) => text(name));
  const draft = pairs.map(([, second], at) => [number(101 + at), text(second), text(second)]);
  const final = pairs.map(([first], at) => [number(101 + at), text(first), formula(`[$Draft.C${at + 2}]`)]);
  const namespaces = ['office', 'style', 'table', 'text'].map(
    (name) => `xmlns:${name}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
    <office:document ${namespaces.join(' ')} xmlns:of="urn:oasis:names:tc:opendocument:xmlns:of:1.2"
      office:version="1.2" office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
      <office:automatic-styles>
        <style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style>
      </office:automatic-styles>
      <office:body><office:spreadsheet>
        ${sheet('Screening', [[merged('Made-up screening of abstracts', 3)], header, ...final])}
        ${sheet('Draft', [header, ...draft], 'table:style-name="hidden"')}
      </office:spreadsheet></office:body>
    </office:document>`;
}

/** Has LibreOffice save two raters' decisions in `format`, and gives the file's path. */
export function savedByLibreOffice(pairs, format, folder) {
  const source = join(folder, 'screening.fods');
  writeFileSync(source, flatSpreadsheet(pairs));
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile')).href}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', format, '--outdir', folder, source], {
    stdio: 'pipe',
  });
  return join(folder, `screening.${format}`);
}
