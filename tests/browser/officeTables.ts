// Made-up tables, in the shape of the HTML and plain text that Word and Excel put on the clipboard.

const wordCell = (lines, spans = '') =>
  `<td width=120 ${spans} valign=top style='width:90.15pt;border:solid windowtext 1.0pt;\r\n padding:0cm 5.4pt'>${[
    lines,
  ]
    .flat()
    .map((line) => `\r\n  <p class=MsoNormal><span lang=EN-GB>${line}<o:p></o:p></span></p>`)
    .join('')}\r\n  </td>`;

const word = (rows) => `<html xmlns:o="urn:schemas-microsoft-com:office:office"><head>
<meta name=ProgId content=Word.Document><link rel=File-List href="clip_filelist.xml">
<style><!-- p.MsoNormal {margin:0cm;} --></style></head><body lang=EN-GB><!--StartFragment-->
<table class=MsoTableGrid border=1 cellspacing=0 cellpadding=0 style='border-collapse:collapse'>
${rows.map((cells) => ` <tr style='mso-yfti-irow:0'>${cells.join('\r\n')}</tr>`).join('\r\n')}
</table><!--EndFragment--></body></html>`;

const plainCells = (...texts) => texts.map((text) => wordCell(text));

export const OFFICE_TABLES = {
  'Word, with names in merged headings': {
    text: 'Ann\tBo\tTotal\r\n\tYes\tNo\t\r\nYes\t30\t12\t42\r\nNo\t8\t50\t58\r\nTotal\t38\t62\t100\r\n',
    html: word([
      [wordCell('Ann', 'rowspan=2'), wordCell('Bo', 'colspan=2'), wordCell('Total', 'rowspan=2')],
      plainCells('Yes', 'No'),
      plainCells('Yes', 30, 12, 42),
      plainCells('No', 8, 50, 58),
      plainCells('Total', 38, 62, 100),
    ]),
  },
  'Word, with a name down the side and a percentage under each count': {
    text: '\tBo\r\n\tYes\tNo\r\nAnn\tYes\t30\r\n(71%)\t12\r\n(29%)\r\n\tNo\t8\r\n(14%)\t50\r\n(86%)\r\n',
    html: word([
      [wordCell('&nbsp;', 'colspan=2 rowspan=2'), wordCell('Bo', 'colspan=2')],
      plainCells('Yes', 'No'),
      [wordCell('Ann', 'rowspan=2'), ...plainCells('Yes', [30, '(71%)'], [12, '(29%)'])],
      plainCells('No', [8, '(14%)'], [50, '(86%)']),
    ]),
  },
  'Excel, with a title that spills over and merged names': {
    text: 'Table 1. Made-up counts\t\t\t\t\r\n\t\tBo\t\t\r\n\t\tYes\tNo\tN\r\nAnn\tYes\t30\t12\t42\r\n\tNo\t8\t50\t58\r\n',
    html: `<html xmlns:x="urn:schemas-microsoft-com:office:excel"><head><meta name=ProgId content=Excel.Sheet>
<style><!--table {mso-displayed-decimal-separator:"\\.";} .xl65 {text-align:center;} --></style></head><body>
<table border=0 cellpadding=0 cellspacing=0 width=320 style='border-collapse:collapse;width:240pt'>
<!--StartFragment--><col width=64 span=5 style='width:48pt'>
<tr height=20><td height=20 colspan=3 style='height:15.0pt;mso-ignore:colspan'>Table 1. Made-up
  counts</td><td></td><td></td></tr>
<tr height=20><td></td><td></td><td colspan=2 class=xl65>Bo</td><td></td></tr>
<tr height=20><td></td><td></td><td>Yes</td><td>No</td><td>N</td></tr>
<tr height=20><td rowspan=2 class=xl65>Ann</td><td>Yes</td><td align=right>30</td><td align=right>12</td><td align=right>42</td></tr>
<tr height=20><td>No</td><td align=right>8</td><td align=right>50</td><td align=right>58</td></tr>
<!--EndFragment--></table></body></html>`,
  },
};
