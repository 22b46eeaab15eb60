import type { OnProgress } from '../../stats/intervals/bootstrap';
import { activeRaters, busiestRaters } from '../../stats/raters';
import type { Pair } from '../../study/settings';
import type { Study } from '../../study/study';
import { accuracyOf } from '../accuracy';
import { leadOf } from '../design';
import { pairEstimates } from '../details/raters';
import { differenceOf, type Difference } from '../difference';
import { select } from '../fitter';
import { compareModel } from '../models';
import { groupsInUse, variableOfPart, withDefaults, type Part } from '../part';
import { rowOf } from '../row';
import { MOST_RATERS_SHOWN, ratersOfKind, type Selection } from '../selection';
import type { Dimension } from './dimensions';
import type { Overview, OverviewRow } from './overview';
import { poolsOfLabels } from './pools';

const MOST_GROUPS = 40;

function overviewRow(selection: Selection, lead = leadOf(selection)): OverviewRow {
  return { ...rowOf(selection, lead), model: compareModel(selection), accuracy: accuracyOf(selection) };
}

/** Turns parts into rows, reporting its progress. */
type RowMaker = <Input>(inputs: Input[], make: (input: Input) => OverviewRow) => OverviewRow[];
type Builder = (study: Study, shared: Part, rowsOf: RowMaker) => Pick<Overview, 'rows'> & Partial<Overview>;

/** Its pools come from `poolsOfVariables`, so that ticking one does not work out every row again. */
const byVariable: Builder = (study, shared, rowsOf) => ({
  rows: rowsOf(Array.from(study.variables.keys()), (variable) =>
    overviewRow(select(study, { ...shared, variable })),
  ),
});

const byLabel: Builder = (study, shared, rowsOf) => {
  const selections = study.variables[shared.variable].categories.map((_, label) =>
    select(study, { ...shared, label }),
  );
  return {
    rows: rowsOf(selections, (selection) => overviewRow(selection)),
    overall: overviewRow(select(study, shared)),
    pools: poolsOfLabels(selections),
  };
};

/** The people with each other, where there are two. */
function amongPeople(study: Study, shared: Part): OverviewRow | undefined {
  const selection = select(study, shared);
  return selection.between === 'people' ? overviewRow(selection) : undefined;
}

const byModel: Builder = (study, shared, rowsOf) => {
  const models = ratersOfKind(
    study,
    activeRaters(variableOfPart(study, withDefaults(study, shared)).ratings),
    'model',
  );
  const rank = ({ model, estimate }: OverviewRow): number =>
    (model?.difference ?? estimate).value ?? -Infinity;
  const rows = rowsOf(models, (rater) => overviewRow(select(study, { ...shared, rater })));
  return {
    rows: rows
      .filter(({ estimate }) => estimate.scope.between === 'model')
      .sort((a, b) => rank(b) - rank(a) || 0),
    overall: amongPeople(study, shared),
  };
};

const byReference: Builder = (study, shared, rowsOf) => {
  const active = activeRaters(variableOfPart(study, withDefaults(study, shared)).ratings);
  const references = ratersOfKind(study, active, 'reference');
  const others = active.raters.filter((rater) => !references.includes(rater));
  const shown = busiestRaters({ ...active, raters: others }, MOST_RATERS_SHOWN);
  const parts = references.flatMap((rater) =>
    shown.map((other): Part => ({ ...shared, rater, pair: [other, rater] })),
  );
  return {
    rows: rowsOf(parts, (part) => overviewRow(select(study, part))),
    leftOut: references.length * (others.length - shown.length),
    overall: amongPeople(study, shared),
  };
};

const bySession: Builder = (study, shared, rowsOf) => {
  const active = activeRaters(study.variables[shared.variable].ratings);
  const readers = busiestRaters(active, MOST_RATERS_SHOWN);
  const parts = [
    ...readers.map((rater) => ({ rater })),
    ...(study.sessions ?? []).map((_, session) => ({ session })),
  ];
  const rows = rowsOf(parts, (part) => overviewRow(select(study, { ...shared, ...part })));
  return {
    rows: rows.filter(({ estimate }) => estimate.scope.items > 0),
    leftOut: active.raters.length - readers.length,
  };
};

/** Two groups are compared by one coefficient: the one that leads both, or else alpha, which fits every design. */
function compareGroups(first: Selection, second: Selection, id = leadOf(first).id): Difference {
  return differenceOf(
    [first, second],
    leadOf(second).choices.includes(id) && leadOf(first).choices.includes(id) ? id : 'alpha',
    false,
  );
}

const byGroup: Builder = (study, shared, rowsOf) => {
  const { ratings } = study.variables[shared.variable];
  const { comparedGroups, poolStages } = study.settings;
  const areStages = study.groups?.areStages;
  const used = groupsInUse(ratings);
  const sizes = new Float64Array(study.groups?.labels.length ?? 0);
  ratings.group?.forEach((group, row) => (sizes[group] += ratings.count[row]));
  const largest = used.toSorted((a, b) => sizes[b] - sizes[a]).slice(0, MOST_GROUPS);
  const shown = used.filter((group) => largest.includes(group) || comparedGroups?.includes(group));
  const selections = shown.map((group) => select(study, { ...shared, group }));
  const whole = !areStages || poolStages ? select(study, shared) : undefined;
  // A stage has raters of its own, and so its own coefficient. Other groups keep that of the whole where it fits.
  const common = whole && !areStages ? leadOf(whole).id : undefined;

  const rows = rowsOf(selections, (selection) => {
    const lead = leadOf(selection);
    const row = overviewRow(
      selection,
      common && lead.choices.includes(common) ? { ...lead, id: common } : lead,
    );
    if (!areStages || selection.design !== 'named' || lead.reason === 'sameRaters') return row;
    const pairs = pairEstimates(selection, busiestRaters(selection.raters, MOST_RATERS_SHOWN));
    return { ...row, pairs: pairs.filter(({ scope }) => scope.items > 0) };
  });
  const compared: Pair | undefined = comparedGroups ?? (areStages ? undefined : [shown[0], shown[1]]);
  const [first, second] = (compared ?? []).map((group) =>
    selections.find(({ part }) => part.group === group),
  );
  return {
    rows,
    leftOut: used.length - shown.length,
    overall: whole && overviewRow(whole),
    difference: first && second && compareGroups(first, second, common),
  };
};

const BUILDERS: Record<Dimension, Builder> = {
  variable: byVariable,
  label: byLabel,
  model: byModel,
  reference: byReference,
  session: bySession,
  group: byGroup,
};

/** `shared` comes from `sharedPart`. */
export function overviewOf(study: Study, by: Dimension, shared: Part, onProgress?: OnProgress): Overview {
  const rowsOf: RowMaker = (inputs, make) =>
    inputs.map((input, at) => {
      if (at % Math.ceil(inputs.length / 20) === 0) onProgress?.(at / inputs.length);
      return make(input);
    });
  return { by, leftOut: 0, pools: [], ...BUILDERS[by](study, shared, rowsOf) };
}
