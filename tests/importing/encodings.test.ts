import { describe, expect, it } from 'vitest';
import { answered, read, studyOf, tallyIn } from './read';

const ENCODINGS = {
  'UTF-8': (text: string) => Buffer.from(text),
  'UTF-16': (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le'),
  'Windows-1252': (text: string) => Buffer.from(text, 'latin1'),
};

function saved(encoding: keyof typeof ENCODINGS, [one, other]: string[], plainRows = 0): File {
  const text = `Ann;Bo\r\n${'ok;ok\r\n'.repeat(plainRows)}${one};${one}\r\n${other};${one}\r\n${other};${other}\r\n`;
  return new File([ENCODINGS[encoding](text)], 'a.csv');
}

const tally = ([one, other]: string[]): object => ({
  [`${one}|${one}`]: 1,
  [`${other}|${one}`]: 1,
  [`${other}|${other}`]: 1,
});

describe.each(['UTF-8', 'UTF-16', 'Windows-1252'] as const)('%s keeps its labels', (encoding) => {
  it.each(['Écarté,Gardé', 'schön,schon', 'Não,Sim', 'Ñu,año', 'côté,côte', 'Tæt på,Fjern'])(
    '%s, in a short file',
    async (pair) => {
      const labels = pair.split(',');
      expect(tallyIn(await studyOf(saved(encoding, labels)))).toEqual(tally(labels));
    },
  );

  it('when they come after megabytes of ASCII', async () => {
    const labels = ['Não', 'Nós'];
    expect(tallyIn(await studyOf(saved(encoding, labels, 650_000)))).toEqual({
      'ok|ok': 650_000,
      ...tally(labels),
    });
  });
});

it('one accented letter is enough for UTF-8', async () => {
  expect((await studyOf('Jürgen,Heike\nja,ja\nnein,ja\nnein,nein')).raters).toEqual(['Jürgen', 'Heike']);
});

it('an unusual guess at the code page is named, and can be changed', async () => {
  const given = saved('Windows-1252', ['è', 'é']);
  expect((await read(given)).reading?.clauses.join()).toContain('letters read as');
  expect(tallyIn(await answered(given, /Western/))).toEqual(tally(['è', 'é']));
});
