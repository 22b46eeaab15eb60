// @vitest-environment happy-dom
import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import fc from 'fast-check';
import { useState } from 'react';
import { afterEach, describe, expect, test } from 'vitest';
import { useStore } from '../../src/state/store';
import { withVariable } from '../../src/study/countEdits';
import { tableStudy } from '../../src/study/tableStudy';
import { TableView } from '../../src/ui/grid/TableView';
import { NumberField, TextField } from '../../src/ui/kit/fields';
import WeightsView from '../../src/ui/result/WeightsView';

const user = () => userEvent.setup({ delay: null });
afterEach(cleanup);

const TABLE = [
  [20, 5, 1],
  [4, 15, 6],
  [1, 5, 18],
];
const WEIGHTS = [
  [1, 0.5, 0],
  [0.5, 1, 0.5],
  [0, 0.5, 1],
];

function open(weights, variable) {
  const study = withVariable(tableStudy(TABLE, ['Include', 'Maybe', 'Exclude'], ['Ann', 'Bo']), variable);
  const document = {
    study: { ...study, namesFromFile: true, settings: { ...study.settings, weights } },
    drafts: [],
  };
  useStore.setState({ ...useStore.getInitialState(), document }, true);
}

function Held({ Field, start, ...props }) {
  const [value, setValue] = useState(start);
  const clear = () => setValue(undefined);
  return (
    <>
      <Field
        label="Field"
        value={value}
        onChange={setValue}
        {...props}
        onClear={props.clears && clear}
        onProblem={props.marks && clear}
      />
      <output>{String(value)}</output>
    </>
  );
}

const FIELDS = {
  count: { label: 'Ann Include, Bo Maybe', view: <TableView /> },
  'category name': { label: 'Name of category 1', view: <TableView /> },
  'rater name': { label: 'Name of the rater in rows', view: <TableView /> },
  score: {
    label: 'Score of Maybe',
    view: <WeightsView />,
    weights: 'linear',
    variable: { scores: [1, 2, 1] },
  },
  weight: {
    label: 'Weight of Include against Maybe',
    view: <WeightsView />,
    weights: 'custom',
    variable: { customWeights: WEIGHTS },
  },
  text: { view: <Held Field={TextField} start="a" problemWith={(text) => text.includes('0') && 'No'} /> },
  'whole number': { view: <Held Field={NumberField} start={5} whole min={2} max={1e5} /> },
  'optional number': { view: <Held Field={NumberField} min={-1} max={1} clears /> },
  'number that stays marked': { view: <Held Field={NumberField} start={0.5} min={0} max={1} marks /> },
};

/** What the field shows and what is in force, after the text is entered and again after the field is left. */
async function enter(name, text, how) {
  const { label = 'Field', view, weights = 'unweighted', variable = {} } = FIELDS[name];
  cleanup();
  open(weights, variable);
  const { container } = render(view);
  const field = screen.getByLabelText(label);
  const state = () => ({
    shown: field.value,
    isMarked: field.getAttribute('aria-invalid') === 'true',
    held: container.querySelector('output')?.textContent,
    study: useStore.getState().document.study,
  });
  const person = user();
  await person.tripleClick(field);
  await (how === 'keys' ? person.keyboard(text) : person.paste(text));
  const typed = state();
  await person.click(document.body);
  return { typed, left: state() };
}

const anyText = fc
  .array(fc.constantFrom('0', '1', '5', '12', '000', ',', '.', '/', ' ', '-', 'e', 'x', 'Bo', 'Exclude'), {
    minLength: 1,
    maxLength: 4,
  })
  .map((parts) => parts.join(''));

test.each(Object.keys(FIELDS))(
  'typing any text key by key into a %s equals pasting it',
  (name) =>
    fc.assert(
      fc.asyncProperty(anyText, async (text) => {
        const byKeys = await enter(name, text, 'keys');
        expect(byKeys.typed.shown).toBe(text);
        expect(byKeys).toEqual(await enter(name, text, 'paste'));
      }),
      {
        seed: 9,
        numRuns: 30,
        examples: [['12,000'], ['1,050'], ['Exclude'], ['Bo'], ['1/3'], ['1.5'], ['1']],
      },
    ),
  60_000,
);

describe('key by key', () => {
  test.each([
    ['12,000', 12_000],
    ['1,050', 1050],
    ['1 234 567', 1_234_567],
    ['7.0', 7],
  ])('the count %s is %d', async (text, count) => {
    const { left } = await enter('count', text, 'keys');
    expect(left.study.variables[0].ratings.count[1]).toBe(count);
  });

  test.each(['12,00', '1,5', '1.050'])('the count %s stays marked', async (text) =>
    expect((await enter('count', text, 'keys')).left).toMatchObject({ shown: text, isMarked: true }),
  );

  test('a name that is taken leaves the earlier one, which is still private', async () => {
    const { typed, left } = await enter('category name', 'Exclude', 'keys');
    expect(typed.isMarked).toBe(true);
    expect(typed.study.variables[0].categories[0]).toBe('Include');
    expect(left.shown).toBe('Include');
    expect(left.study.ownNames).toBeUndefined();
  });

  test.each([
    ['1/3', 1 / 3, '1/3'],
    ['0,25', 0.25, '0,25'],
    ['1.5', 0.5, '0.5'],
    ['1/0', 0.5, '0.5'],
  ])('the weight %s leaves %d in force', async (text, weight, shown) => {
    const { left } = await enter('weight', text, 'keys');
    expect([left.study.variables[0].customWeights[0][1], left.shown]).toEqual([weight, shown]);
  });

  test('thousands are read in a whole number, and refused where they may be decimals', async () => {
    expect((await enter('whole number', '12,000', 'keys')).left.held).toBe('12000');
    expect((await enter('score', '12,000', 'keys')).typed.isMarked).toBe(true);
  });

  test('a field whose owner takes the problem stays marked, with no value in force', async () =>
    expect((await enter('number that stays marked', '1.5', 'keys')).left).toMatchObject({
      shown: '1.5',
      isMarked: true,
      held: 'undefined',
    }));
});
