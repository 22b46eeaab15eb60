import { InputError } from '../study/limits';
import type { Outcome } from '../study/reading';
import type { ImportOptions } from '../study/readingOptions';
import type { Study } from '../study/study';
import { frameOfSheet } from './body';
import { toStudy } from './coding/toStudy';
import { Ask, newContext, type Context } from './context';
import { describeStudy, showFrame } from './describe';
import { columnName, keepRows, withRole, type Frame, type Plan } from './frame';
import { spreadCounts } from './layouts/categoryCounts';
import { planCountTable } from './layouts/countTable';
import { planFiles } from './layouts/files';
import { planFrame } from './layouts/plan';
import { asColumn, type Sheet } from './parse/sheet';
import { chooseSheets, type Parsed } from './sheets';
import { TOOLS } from './tools';
import { counted, quoted } from './wording';

function planWithTool(frames: Frame[], context: Context): Plan | undefined {
  const { layout, columns } = context.options;
  for (const tool of TOOLS) {
    const trial = { ...context, reading: structuredClone(context.reading) };
    const plan = tool.plan(frames, trial);
    // A layout of the user's own choosing sets the tool's reading aside.
    if (!plan || (layout && layout !== plan.layout)) continue;
    Object.assign(context.reading, trial.reading, { tool: tool.name });
    return columns?.length === plan.uses.length ? { ...plan, uses: columns } : plan;
  }
  return undefined;
}

function planSheets(sheets: Sheet[], context: Context): Plan {
  const { layout, headerRow } = context.options;
  const mayBeTable = sheets.length === 1 && (layout === 'table' || (!layout && headerRow === undefined));
  const table = mayBeTable ? planCountTable(sheets[0], context) : undefined;
  if (table) return table;
  const frames = sheets.map((sheet) => frameOfSheet(asColumn(sheet), context));
  return (
    planWithTool(frames, context) ??
    (frames.length > 1 ? planFiles(frames, context) : planFrame(frames[0], context))
  );
}

/** A row that stops before a rating may have lost a cell anywhere along it. */
function settleShortRows({ frame, uses }: Plan, { options, reading }: Context): Frame {
  const { shortRows } = frame;
  const needed = Math.max(...withRole(uses, 'rating')) + 1;
  const cut = new Set(shortRows?.rows.filter((_, at) => shortRows.widths[at] < needed));
  if (!shortRows || cut.size === 0) return frame;
  if (options.ragged === 'drop') {
    reading.clauses.push(`${counted(cut.size, 'row')} with too few cells left out`);
    return keepRows(frame, (row) => !cut.has(row));
  }
  const found = `Line ${shortRows.firstLine} of ${frame.name} has ${counted(shortRows.widths[0], 'cell')} where the others have ${frame.columns.length}`;
  if (shortRows.unusual && !options.ragged) {
    throw new Ask(`${found}, so its ratings may be in the wrong columns. Correct the file, or:`, [
      { label: 'Leave such rows out', change: { ragged: 'drop' } },
      { label: 'Read the absent cells as blank', change: { ragged: 'keep' } },
    ]);
  }
  reading.warnings.push(`${found}. Absent cells, in ${counted(cut.size, 'row')}, were read as blank.`);
  return frame;
}

function filtered(frame: Frame, { options: { filter }, reading }: Context): Frame {
  if (!filter || filter.column >= frame.columns.length) return frame;
  const kept = keepRows(frame, (row) => frame.columns[filter.column].at(row) === filter.value);
  reading.clauses.push(
    `${counted(frame.size - kept.size, 'row')} left out where ${quoted(columnName(frame, filter.column))} is not ${quoted(filter.value)}`,
  );
  return kept;
}

/** A few accented letters fit several code pages, so an unusual guess is shown and can be changed. */
function noteEncodings(sheets: Sheet[], { options, reading }: Context): void {
  const unusual = sheets.filter(
    ({ encoding = 'ASCII' }) => !/^(ASCII|UTF-.*|ISO-8859-1|windows-1252)$/.test(encoding),
  );
  if (unusual.length === 0) return;
  reading.clauses.push(...unusual.map(({ encoding }) => `letters read as ${encoding}`));
  const encodings = new Map([
    ...(options.encodings ?? []),
    ...unusual.map(({ name }) => [name, 'windows-1252'] as const),
  ]);
  reading.offers.push({ label: 'Read the letters as Western European', change: { encodings } });
}

function readStudy(parsed: Parsed[], context: Context): Study {
  const sheets = chooseSheets(parsed, context);
  context.reading.separator = sheets[0].separator;
  noteEncodings(sheets, context);
  const planned = planSheets(sheets, context);
  context.reading.layout = planned.layout;
  showFrame(planned.frame, planned.uses, context);
  const plan = { ...planned, frame: filtered(settleShortRows(planned, context), context) };
  const study = toStudy(plan.layout === 'categoryCounts' ? spreadCounts(plan) : plan, context);
  describeStudy(study, plan, context);
  return study;
}

function attempt(parsed: Parsed[], context: Context): Outcome {
  const { reading } = context;
  try {
    return { study: readStudy(parsed, context), reading };
  } catch (error) {
    if (error instanceof Ask) return { question: error.question, reading };
    if (error instanceof InputError) return { problem: error.message, reading };
    throw error;
  } finally {
    // Several variables or files tend to give the same remark.
    for (const list of ['clauses', 'warnings', 'details'] as const)
      reading[list] = [...new Set(reading[list])];
    reading.offers = [...new Map(reading.offers.map((offer) => [offer.label, offer])).values()];
  }
}

/** Turns parsed files into a study, or into the one question that must be answered first. */
export function interpret(parsed: Parsed[], options: ImportOptions, hurry = false): Outcome {
  const outcome = attempt(parsed, newContext(options, hurry));
  const { study, reading } = outcome;
  if (reading && (study?.votes === 'first' || study?.votes === 'last')) {
    const votes = study.votes === 'first' ? 'last' : 'first';
    const other = attempt(parsed, newContext({ ...options, votes })).study;
    if (other) reading.otherVotes = { votes, study: { ...other, items: undefined } };
  }
  return outcome;
}
