import { readFileSync } from 'node:fs';
import Papa from 'papaparse';

const FOLDER = 'tests/fixtures/studies';

/** A made-up study's rows as lists of cells with null for a blank, and its values from scikit-learn, SciPy and NLTK. */
export function sampleStudy(file) {
  const [, ...rows] = Papa.parse(readFileSync(`${FOLDER}/${file}`, 'utf8'), { skipEmptyLines: true }).data;
  const cases = JSON.parse(readFileSync(`${FOLDER}/expected.json`, 'utf8'));
  return {
    rows: rows.map((row) => row.map((cell) => cell || null)),
    ...cases.find(({ files }) => files[0] === file),
  };
}
