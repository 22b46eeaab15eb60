import { readFileSync } from 'node:fs';
import { parse } from '../../../src/importing/parse/parse';
import { cellsOf } from '../../../src/importing/parse/sheet';

export const bytesOf = (content) => new Uint8Array(Buffer.from(content));

export const parseOne = async (name, content, options?) => (await parse(name, bytesOf(content), options))[0];

export const parseFixture = (name) => parseOne(name, readFileSync(`tests/fixtures/formats/${name}`));

export const rowsOf = (sheet) => Array.from({ length: sheet.size }, (_, row) => cellsOf(sheet, row));

export const rowsIn = async (content, options?) =>
  rowsOf((await parseOne('a.csv', content, options)).sheets[0]);
