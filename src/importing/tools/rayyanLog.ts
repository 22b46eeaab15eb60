import { labelKey } from '../../study/labels';
import { InputError } from '../../study/limits';
import { Column, rowsWhere } from '../parse/column';
import { columnNamed, frameOf, type Frame } from '../frame';
import { counted, quoted } from '../wording';
import type { Tool } from './tool';

const LOG_HEADERS = ['created_at', 'user_id', 'article_id', 'key', 'value'];
const VOTE_KEY = /^included(__.+)?$/i;
const VOTES = new Map([
  ['1', 'Include'],
  ['0', 'Maybe'],
  ['-1', 'Exclude'],
  // How a spreadsheet may save a negative number.
  ['(1)', 'Exclude'],
  ['1-', 'Exclude'],
]);

function logColumns(frame: Frame): Record<'time' | 'user' | 'article' | 'key' | 'value', Column> | undefined {
  const [time, user, article, key, value] = LOG_HEADERS.map((name) => columnNamed(frame, name));
  if (!time || !user || !article || !key || !value) return undefined;
  // Keys keep their quotes, since those alone tell a reviewer's own label "included" from a vote.
  return {
    time,
    user: user.map(labelKey),
    article,
    key: key.map((text) => text.normalize('NFKC').replace(/\.$/, '')),
    value: value.map(labelKey),
  };
}

/** Only year-first dates are safe: once a spreadsheet has rewritten them, day and month may be swapped. */
function timeOf(cell: string): number {
  return /^\d{4}\D/.test(cell) ? Date.parse(cell) : NaN;
}

function stageName(key: string): string {
  return `stage ${/\d+$/.exec(key)?.[0] ?? (key.slice('included__'.length) || '1')}`;
}

/** articles.csv, from the same zip, knows an article as rayyan-123 where the log says 123. */
function titlesFor(articles: Column, frames: Frame[]): Column {
  const titles = new Map<string, string>();
  for (const frame of frames) {
    const [key, title] = [columnNamed(frame, 'key'), columnNamed(frame, 'title')];
    for (let row = 0; key && title && row < frame.size; row++)
      titles.set(key.at(row).replace('rayyan-', ''), title.at(row));
  }
  return articles.map((id) => titles.get(id) ?? '');
}

export const rayyanLog: Tool = {
  name: 'Rayyan',
  plan(frames, { options, reading }) {
    const [frame, ...otherLogs] = frames.filter((one) => LOG_HEADERS.every((name) => columnNamed(one, name)));
    if (otherLogs.length > 0)
      throw new InputError('These files hold more than one Rayyan log. Open one at a time.');
    const log = frame && logColumns(frame);
    if (!log) return undefined;
    const isVote = (row: number): boolean => VOTE_KEY.test(log.key.at(row)) && log.user.at(row) !== '0';
    const votes = rowsWhere(frame.size, isVote);
    const stages = [...new Set(Array.from(votes, log.key.at))].sort();
    if (stages.length === 0)
      throw new InputError(`${frame.name} is a Rayyan log with no screening votes in it.`);
    const stage = stages.find((key) => key === options.stage) ?? stages[0];
    for (const other of stages.filter((key) => key !== stage))
      reading.offers.push({ label: `Use ${stageName(other)}`, change: { stage: other } });

    const times = Float64Array.from({ length: frame.size }, (_, row) => timeOf(log.time.at(row)));
    const cast = votes.filter((row) => log.key.at(row) === stage);
    const rows = cast.filter((row) => VOTES.has(log.value.at(row)));
    const odd = cast.find((row) => !VOTES.has(log.value.at(row)));
    if (odd !== undefined) {
      reading.warnings.push(
        `${counted(cast.length - rows.length, 'vote')} left out for not being 1, 0 or −1, such as ${quoted(log.value.at(odd))}.`,
      );
    }
    const untimed = rows.find((row) => Number.isNaN(times[row]));
    if (untimed !== undefined) {
      throw new InputError(
        `The time “${log.time.at(untimed)}” in ${frame.name} cannot be read, so first votes cannot be told from last. Open the log as Rayyan exported it.`,
      );
    }
    rows.sort((a, b) => times[a] - times[b] || a - b);
    const used = options.votes ?? 'first';
    reading.clauses.push(`${used} votes used${stages.length > 1 ? ` from ${stageName(stage)}` : ''}`);
    if (rows.length < frame.size)
      reading.details.push(
        `${counted(frame.size - rows.length, 'row')} of the log hold labels, notes, other stages or the system’s own entries.`,
      );

    const articles = log.article.select(rows);
    const email = columnNamed(frame, 'user_email');
    return {
      frame: frameOf(frame.name, [
        ['Article', articles],
        [
          'Reviewer',
          Column.computed(rows.length, (at) => email?.at(rows[at]) || `User ${log.user.at(rows[at])}`),
        ],
        ['Vote', log.value.select(rows).map((value) => VOTES.get(value) ?? '')],
        ['Title', titlesFor(articles, frames)],
        ['Time', log.time.select(rows)],
      ]),
      layout: 'long',
      uses: [
        { role: 'item' },
        { role: 'rater' },
        { role: 'rating' },
        { role: frames.length > 1 ? 'title' : 'unused' },
        { role: 'unused' },
      ],
      repeats: used,
      fixedLabels: true,
      finish: (study) => ({ ...study, votes: used }),
    };
  },
};
