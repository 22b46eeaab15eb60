import { holdsRatings, type Reading } from '../../study/reading';
import type { Account, Notice, Outcome } from '../../study/readingOutcome';
import { DEFAULT_SETTINGS } from '../../study/settings';
import { type Study, type Variable } from '../../study/study';
import { READING_NAMES, READING_PROBLEMS } from '../../text/messages/reading';
import { partitionBy, firstRows } from '../tables/partition';
import type { Table } from '../tables/table';
import { mentionsRating } from '../tables/words';
import { countItems, listLabels } from './account';
import { codeRatings, type Coded, type CodedVariable } from './code';
import { describeItems, packedItems, type ItemDetails } from './itemFacts';
import { checkPairing } from './pairing';
import { toPatterns } from './patterns';
import type { Option, Questions } from './questions';
import { askAboutRepeats, proposedForRepeats } from './repeats';
import { raggedAnswer, sourceOf, type Source } from './rows';

export type Applied = Pick<Outcome, 'account' | 'study' | 'problem' | 'needsSecondRater'>;

const UNIT = /(?<=\S) ?[([]((?:[kcdmµμn]?[mgls][²³23]?|min|h|mmHg|bpm|HU|deg|°C?|%)(?:\/\w+)?)[)\]]$/iu;

/** Repeats show only once the ratings are in place, and two of the answers to them change the places or the labels. */
function codeWithRepeats(sources: Source[], reading: Reading): Coded {
  const first = codeRatings(sources, reading, reading.repeats === 'keep' ? undefined : reading.repeats);
  const { repeats, included, variables } = first;
  if (!repeats.example) return first;
  const answer =
    reading.repeats ??
    proposedForRepeats(
      repeats,
      variables.some(({ scale }) => scale.measurements),
    );
  const isSettled = answer === 'first' || (answer === reading.repeats && answer !== 'keep');
  const coded = isSettled ? first : codeRatings(sources, reading, answer);
  const item = describeItems(sources, first.placed, false).ids.at(repeats.example.item);
  askAboutRepeats(
    coded.questions,
    sources,
    repeats,
    { item, rater: included[repeats.example.rater].name },
    answer,
  );
  return coded;
}

function askAboutRagged(tables: Table[], questions: Questions): void {
  const table = tables.find(({ ragged }) => ragged);
  if (!table?.ragged) return;
  const { rows, cells } = table.ragged;
  const answers = ['keep', 'drop'] as const;
  questions.ask(
    {
      about: 'ragged',
      file: table.fileName,
      line: table.lineOf(rows[0]),
      cells,
      usual: table.columns.length,
      count: rows.length,
    },
    answers.map((ragged): Option => [{ ragged }, { ragged }]),
    answers.indexOf(raggedAnswer(table, questions.reading)),
    !questions.reading.ragged,
  );
}

function variableOf(
  { tally, scale, sets, byItem }: CodedVariable,
  { facts }: ItemDetails,
  hasSessions: boolean,
): Variable {
  const { codeOf: _, ...values } = scale;
  const variable = { name: tally.name, ...values, ...toPatterns(byItem, facts, hasSessions) };
  if (tally.kind !== 'sets') return variable;
  // Sets that were only steps towards a larger one are dropped.
  const { code } = variable.ratings;
  const used = partitionBy(code);
  return {
    ...variable,
    sets: Array.from(firstRows(used), (at) => sets.at(code[at])),
    ratings: { ...variable.ratings, code: used.codes },
  };
}

/** A second observer measured some of the first one's items again, in a file of their own. Such studies report on those. */
function isReliabilitySubsample(
  { tables }: Reading,
  { variables, included }: Coded,
  { ratedOnce }: Account,
): boolean {
  const isFileEach =
    tables.length === 2 && included.length === 2 && tables.every(({ names }) => names?.rater);
  const ratesOnlyShared = (rater: number): boolean =>
    variables.every(({ byItem: { start, rater: raters } }) =>
      start.every((from, item) => start[item + 1] !== from + 1 || raters[from] !== rater),
    );
  return (
    isFileEach &&
    ratedOnce > 0 &&
    variables.some(({ scale }) => scale.measurements) &&
    [0, 1].some(ratesOnlyShared)
  );
}

/** "Mira (mm)" and "Jon (mm)" are Mira and Jon, who measured in mm. */
function sharedUnit({ included, variables }: Coded): string | undefined {
  const [unit, ...others] = included.map(({ name }) => UNIT.exec(name)?.[1]);
  return variables.every(({ scale }) => scale.measurements) && others.every((own) => own === unit)
    ? unit
    : undefined;
}

function studyOf(coded: Coded, details: ItemDetails, account: Account, isSubsample: boolean): Study {
  const unit = sharedUnit(coded);
  const raters = coded.included.map(({ name }) => (unit ? name.replace(UNIT, '') : name));
  const kinds = coded.included.flatMap(({ use }) => (use === 'leftOut' ? [] : use));
  const { sessions } = account;
  const variables = coded.variables
    .filter((_, at) => account.variables[at].compared > 0)
    .map((variable) => ({ ...variableOf(variable, details, sessions.length > 0), ...(unit && { unit }) }));
  return {
    raters,
    variables,
    ...details.about,
    ...(kinds.some((kind) => kind !== 'person') && { kinds }),
    ...(sessions.length > 0 && { sessions }),
    ...(coded.placed.unnamedRaters && { unnamedRaters: true }),
    ...(!details.facts.weight && { items: packedItems(details) }),
    namesFromFile: true,
    settings: {
      ...DEFAULT_SETTINGS,
      ...(isSubsample && { sharedItemsOnly: true }),
      variable: Math.max(
        0,
        variables.findIndex(({ name }) => mentionsRating(name)),
      ),
    },
  };
}

/** The study that a reading makes of its tables, with an account of everything that it leaves out. */
export function applyToTables(tables: Table[], reading: Reading): Applied {
  if (!reading.tables.some(({ columns }) => columns.some(holdsRatings)))
    return { problem: READING_PROBLEMS.noRatings };
  const all = tables.map((table, at) => sourceOf(table, reading, at));
  const sources = all.filter(({ table, uses }) => table.size > 0 && uses.some(holdsRatings));
  if (sources.length === 0) return { problem: READING_PROBLEMS.filteredOut };
  const coded = codeWithRepeats(sources, reading);
  const { placed, questions, raters } = coded;
  const notices: Notice[] = [...(tables[0].notices ?? []), ...checkPairing(sources, placed)];
  askAboutRagged(tables, questions);
  const details = describeItems(sources, placed, reading.stages ?? false);
  const sessions = placed.sessions.map((name) =>
    /^\d*$/.test(name) ? READING_NAMES.session(name || '1') : name,
  );
  const account: Account = {
    ...countItems(coded, details),
    raters: raters.map((rater) => ({ ...rater, why: reading.whyLeftOut?.get(rater.name) })),
    sessions: sessions.length > 1 ? sessions : [],
    groups: details.about.groups?.labels ?? [],
    clusters: details.facts.cluster ? partitionBy(details.facts.cluster).size : 0,
    labels: listLabels(coded),
    rowsLeftOut: all.flatMap(({ leftOut }, table) => leftOut.map((rows) => ({ ...rows, table }))),
    questions: questions.list.toSorted((a, b) => Number(b.open) - Number(a.open)),
    notices,
  };
  if (coded.included.length < 2 && account.compared === 0)
    return { account, problem: READING_PROBLEMS.oneRater(tables[0].fileName), needsSecondRater: true };
  if (account.compared === 0) return { account, problem: READING_PROBLEMS.nothingShared };
  if (coded.unmatched) return { account, problem: READING_PROBLEMS.unmatchedLabels(coded.unmatched) };
  return {
    account,
    study: studyOf(coded, details, account, isReliabilitySubsample(reading, coded, account)),
  };
}
