import { InputError } from '../../study/limits';
import { unsupportedFile, type UnsupportedKind } from '../../text/messages/files';

/** Known by the file's name or by how it starts. */
const KINDS: { kind: UnsupportedKind; extension: RegExp; start?: RegExp }[] = [
  { kind: 'spss', extension: /\.z?sav$/i, start: /^\$FL[23]/ },
  { kind: 'references', extension: /\.(ris|nbib|enw|bib)$/i, start: /^(TY {2}- |PMID- )/m },
  { kind: 'statistics', extension: /\.(dta|rds|rdata|sas7bdat|omv|jasp)$/i },
  { kind: 'pdf', extension: /\.pdf$/i, start: /^%PDF-/ },
  {
    kind: 'image',
    extension: /\.(png|jpe?g|gif|webp|bmp|tiff?|heic|avif|svg)$/i,
    start: /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP)/s,
  },
  { kind: 'markup', extension: /\.(html?|xml)$/i, start: /^\s*<(\?xml|!doctype|html|table)/i },
  { kind: 'document', extension: /\.(docx?|odt|rtf|pages|pptx?|odp)$/i },
  { kind: 'numbers', extension: /\.numbers$/i },
];

/** A file's first bytes, one character each, in which to look for a format's signature. */
const signatureOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 500));

/** Says what a file is, if it is of a kind that cannot be read, and how to get one that can. */
export function refuseUnsupported(name: string, bytes: Uint8Array): void {
  const signature = signatureOf(bytes).replace(/^\xef\xbb\xbf/, '');
  const known = KINDS.find(({ extension, start }) => extension.test(name) || start?.test(signature));
  if (known) throw new InputError(unsupportedFile(name, known.kind));
}

export function refuseBinary(name: string, start: string): void {
  let controls = 0;
  for (let at = 0; at < start.length; at++) if (start.charCodeAt(at) < 9) controls++;
  if (controls > start.length / 200) throw new InputError(unsupportedFile(name, 'binary'));
}
