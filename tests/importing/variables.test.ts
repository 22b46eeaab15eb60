import { describe, expect, it } from 'vitest';
import { csv, MadeUp, table, tallyOf, type Cell } from './madeUp';
import { answered, studyOf, tallyIn } from './read';

const made = new MadeUp(5);
const triples = made.ratings(60, ['cat', 'dog', 'bird'], 3);
const domains = [1, 2, 3].map(() => made.ratings(60, ['Low', 'Unclear', 'High']));

describe('groups columns into variables', () => {
  const byVariable = (_: unknown, at: number): Cell[] => [
    `Trial ${at}`,
    ...domains.flatMap((domain) => domain[at]),
  ];
  const byRater = (_: unknown, at: number): Cell[] => [
    `Trial ${at}`,
    ...[0, 1].flatMap((rater) => domains.map((domain) => domain[at][rater])),
  ];
  it.each([
    [
      'Study,rev1_bias,rev2_bias,rev1_blinding,rev2_blinding,rev1_other,rev2_other',
      byVariable,
      'bias blinding other',
    ],
    ['Study,D1_Ann,D1_Bo,D2_Ann,D2_Bo,D3_Ann,D3_Bo', byVariable, 'D1 D2 D3'],
    ['Study,Ann_Q1,Ann_Q2,Ann_Q3,Bo_Q1,Bo_Q2,Bo_Q3', byRater, 'Q1 Q2 Q3'],
    [
      'Study,Bias (Ann Lee),Bias (Bo),Blinding (Ann Lee),Blinding (Bo),Other (Ann Lee),Other (Bo)',
      byVariable,
      'Bias Blinding Other',
    ],
    ['Study,MO_self,SC_self,UA_self,MO_proxy,SC_proxy,UA_proxy', byRater, 'MO SC UA'],
    ['Study,bias,blinding,other,bias,blinding,other', byRater, 'bias blinding other'],
    ['Study,bias,blinding,other,bias.1,blinding.1,other.1', byRater, 'bias blinding other'],
    ['Study,bias,blinding,other,bias_p,blinding_p,other_p', byRater, 'bias blinding other'],
    ['Study,Mobility,Care,Pain,Proxy Mobility,Proxy Care,Proxy Pain', byRater, 'Mobility Care Pain'],
    ['Study,EQ1,EQ2,EQ3,pEQ1,pEQ2,pEQ3', byRater, 'EQ1 EQ2 EQ3'],
    ['Study,mobself,careself,painself,mobproxy,careproxy,painproxy', byRater, 'mob care pain'],
    [
      'Study,self_care_r1,self_care_r2,support_r1,support_r2,language_r1,language_r2',
      byVariable,
      'self_care support language',
    ],
    ['Study,bias1,bias2,blinding1,blinding2,other1,other2', byVariable, 'bias blinding other'],
    ['Study,biasA,biasB,blindingA,blindingB,otherA,otherB', byVariable, 'bias blinding other'],
    ['Study,q1a,q1b,q2a,q2b,q3a,q3b', byVariable, 'q1 q2 q3'],
    ['Study,eq_res_mo,eq_res_sc,eq_res_ua,eq_staff_mo,eq_staff_sc,eq_staff_ua', byRater, 'eq_mo eq_sc eq_ua'],
    [',Bias,,Blinding,,Other,\nStudy,Ann,Bo,Ann,Bo,Ann,Bo', byVariable, 'Bias Blinding Other'],
    ['Study,Ann,,,Bo,,\n,Bias,Blinding,Other,Bias,Blinding,Other', byRater, 'Bias Blinding Other'],
  ])('%s', async (header, row, names) => {
    const study = await studyOf(`${header}\n${csv(domains[0].map(row))}`);
    expect(study.variables.map(({ name }) => name).join(' ')).toBe(names);
    expect(domains.map((_, at) => tallyIn(study, at))).toEqual(domains.map(tallyOf));
  });

  it('takes a column of domains as the variables', async () => {
    const rows = domains.flatMap((domain, name) =>
      domain.map((pair, at) => [`Trial ${at}`, `D${name}`, ...pair]),
    );
    const study = await studyOf(csv([['Study', 'Domain', 'Ann', 'Bo'], ...rows]));
    expect(domains.map((_, at) => tallyIn(study, at))).toEqual(domains.map(tallyOf));
  });

  it('proposes one way when either part of the headers could name the rater', async () => {
    const topics = made.ratings(60, ['cat', 'dog', 'bird'], 3);
    const text = table('id,tone_ann,tone_bo,tone_cy,topic_ann,topic_bo,topic_cy', triples, (three, at) => [
      at,
      ...three,
      ...topics[at],
    ]);
    expect(tallyIn(await answered(text, /^Raters ann, bo and cy/), 1)).toEqual(tallyOf(topics));
  });
});

it('keeps a 0 to 100 scale beside the dimensions, as measurements, and switches one variable at a time', async () => {
  const rows = Array.from({ length: 200 }, (_, at) => [
    `R${at}`,
    1 + (at % 5),
    5 * (at % 19),
    1 + ((at + (at % 7 ? 0 : 1)) % 5),
    5 * ((at % 19) + (at % 3)),
  ]);
  const text = ['resident_id,MO_resident,VAS_resident,MO_proxy,VAS_proxy', ...rows].join('\n');
  const kinds = async (values) =>
    (await studyOf(text, (reading) => ({ ...reading, values }))).variables.map(({ name, measurements }) => [
      name,
      !!measurements,
    ]);
  expect(await kinds(undefined)).toEqual([
    ['MO', false],
    ['VAS', true],
  ]);
  expect(await kinds(new Map([['MO', 'measurements']]))).toEqual([
    ['MO', true],
    ['VAS', true],
  ]);
  expect(await kinds(new Map([['VAS', 'categories']]))).toEqual([
    ['MO', false],
    ['VAS', false],
  ]);
});
