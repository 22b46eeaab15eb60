import { InputError } from '../../study/limits';
import type { Choice } from '../../study/reading';
import type { ColumnUse, Layout } from '../../study/readingOptions';
import { defaultRaterName } from '../../study/study';
import { Ask, askForSecondRater, type Context } from '../context';
import { showFrame } from '../describe';
import { columnName, withRole, type Frame, type Plan } from '../frame';
import { profileOf, shareScale } from '../profile';
import { consensusAmong, namesDesign, namesMetadata, namesOccasion } from '../vocabulary';
import { counted, distinctNames, quoted, quotedList } from '../wording';
import { guessCategoryCounts, hasCategoryCounts } from './categoryCounts';
import { AFTER_DISCUSSION, openColumns, unusedColumns } from './columnKinds';
import { filledDown } from './fillDown';
import { guessLong, namedRaterColumn } from './long';
import { hasRaterRows, transposed } from './raterRows';
import { groupByStem } from './stems';
import { guessWide, type WideGuess } from './wide';

const AS_WIDE: Choice = { label: 'Each column is a rater', change: { layout: 'wide' } };

/** Where columns of raters have been found, a longer file is not searched for a column that lists raters. */
const SEARCHED_ROWS = 100_000;

/** Whether a long reading is as good as a wide one, and not just a chance pattern in the other columns. */
function rivals(frame: Frame, long: ColumnUse[], wide: ColumnUse[]): boolean {
  const keys = [...withRole(long, 'item'), ...withRole(long, 'variable'), ...withRole(long, 'rater')];
  const isRaterLike = (column: number): boolean =>
    !namesOccasion(frame.headers[column]) && !namesDesign(frame.headers[column]);
  return keys.length === 2 && keys.every((column) => wide[column].role !== 'rating') && isRaterLike(keys[1]);
}

function planWide(frame: Frame, guess: WideGuess | undefined): Plan {
  const question = guess?.question();
  if (question) throw question;
  if (guess) return { frame, layout: 'wide', uses: guess.uses };
  const open = openColumns(unusedColumns(frame)).filter((column) => !namesMetadata(frame.headers[column]));
  if (frame.columns.length === 1) {
    const { filledShare, kind } = profileOf(frame.columns[0]);
    if (kind !== 'prose')
      throw askForSecondRater(
        `This is one list of ${counted(Math.round(filledShare * frame.size), 'rating')}.`,
      );
  }
  if (open.length === 0)
    throw new InputError(
      `No ratings were found in ${frame.name}. Each rater needs a column of labels or numbers.`,
    );
  throw askForSecondRater(
    `${frame.name} seems to hold one rater’s ratings, under ${quotedList(open.map((column) => columnName(frame, column)))}.`,
  );
}

export function planRaterRows(original: Frame, { options }: Context): Plan {
  const frame = transposed(original);
  const names = distinctNames(
    frame.headers
      .slice(1)
      .map((name, at) => (/^\d*$/.test(name) ? (name ? `Rater ${name}` : defaultRaterName(at)) : name)),
  );
  const settled = consensusAmong(names);
  const everyRow: ColumnUse[] = [
    { role: 'item' },
    ...names.map((rater): ColumnUse =>
      settled.includes(rater)
        ? { role: 'unused', why: AFTER_DISCUSSION, mention: true }
        : { role: 'rating', rater },
    ),
  ];
  const [grouping] = groupByStem(frame, withRole(everyRow, 'rating'));
  const guess = grouping?.explicit ? guessWide(frame)?.uses : undefined;
  return {
    frame,
    layout: 'raterRows',
    uses: options.columns?.length === everyRow.length ? options.columns : (guess ?? everyRow),
  };
}

function planAs(layout: Layout, frame: Frame, context: Context): Plan {
  if (layout === 'raterRows') return planRaterRows(frame, context);
  const { columns } = context.options;
  if (columns?.length === frame.columns.length) return { frame, layout, uses: columns };
  if (layout === 'categoryCounts') return { frame, layout, uses: guessCategoryCounts(frame) };
  if (layout !== 'long') return planWide(frame, guessWide(frame));
  return {
    frame,
    layout,
    uses: guessLong(frame, namedRaterColumn(frame)) ?? guessLong(frame) ?? unusedColumns(frame),
  };
}

/** Works out how one table holds its ratings. */
export function planFrame(given: Frame, context: Context): Plan {
  const frame = filledDown(given, context);
  const { options, reading } = context;
  reading.layout = options.layout ?? 'wide';
  showFrame(frame, unusedColumns(frame), context);
  if (options.layout) return planAs(options.layout, frame, context);

  const counts = hasCategoryCounts(frame);
  if (counts === 'yes') {
    reading.offers.push({ ...AS_WIDE, label: 'Read each column as a rater instead' });
    return planAs('categoryCounts', frame, context);
  }
  const wide = guessWide(frame);
  const rater = namedRaterColumn(frame);
  const rated = withRole(wide?.explicit ? wide.uses : [], 'rating');
  const isWideRater =
    rater !== undefined &&
    rated.includes(rater) &&
    rated.some((other) => other !== rater && shareScale(frame.columns[rater], frame.columns[other]));
  const named = rater === undefined || isWideRater ? undefined : guessLong(frame, rater);
  if (named) return { frame, layout: 'long', uses: named };
  if (wide?.explicit) return planWide(frame, wide);

  const raterRows = hasRaterRows(frame);
  if (raterRows === 'yes') {
    reading.offers.push({ ...AS_WIDE, label: 'Read each column as a rater instead' });
    return planRaterRows(frame, context);
  }
  const variables = new Set(wide?.uses.map((use) => use.variable).filter(Boolean)).size;
  if (raterRows === 'perhaps' && variables < 2) {
    throw new Ask('Are the raters in the columns or in the rows?', [
      AS_WIDE,
      { label: 'Each row is a rater', change: { layout: 'raterRows' } },
    ]);
  }
  if (counts === 'perhaps') {
    throw new Ask('Are these numbers ratings, or counts of the raters who chose each category?', [
      AS_WIDE,
      { label: 'Each column counts a category', change: { layout: 'categoryCounts' } },
    ]);
  }

  const long = wide && (frame.size > SEARCHED_ROWS || variables > 1) ? undefined : guessLong(frame);
  if (long && !wide) return { frame, layout: 'long', uses: long };
  if (!long || !wide || !rivals(frame, long, wide.uses)) return planWide(frame, wide);
  const [raters] = withRole(long, 'rater');
  throw new Ask('Who are the raters?', [
    { label: `The values under ${quoted(columnName(frame, raters))}`, change: { layout: 'long' } },
    {
      label: `The columns ${quotedList(withRole(wide.uses, 'rating').map((column) => columnName(frame, column)))}`,
      change: { layout: 'wide' },
    },
  ]);
}
