// What happens to newly opened files: they replace the earlier ones or join them, at once or by way of the screen.
import { InputError } from '../study/limits';
import { alreadyOpen } from '../text/messages/files';
import { adopt, attempt, currentReading, opened, openAsItIs, propose, type Read } from './importRunner';
import type { ImportSource, OpenedFile } from './importSource';
import { PASTE_NAME, useImport, type Arrival, type Proposal, type Relation } from './importState';
import { stopWorkers } from './importWorkers';
import { useStore } from './store';

/** `edit`: the file is the paste box's text, changed. */
export type Opening = 'new' | 'edit' | 'example';

const isPaste = ({ file }: OpenedFile): boolean => file.name === PASTE_NAME;
const acceptedSource = (): ImportSource | undefined => useStore.getState().document.source;

/** Without one, nothing shows that new data are laid out as these were. */
const hasHeader = ({ outcome: { reading, previews } }: ImportSource): boolean =>
  !reading.counts && previews.every(({ headerRow }) => headerRow > 0);

const hasFileQuestion = ({ facts }: ImportSource): boolean =>
  facts.some(({ warning, asksEncoding }) => warning !== undefined || asksEncoding);

function settle(proposal: Proposal, isAtOnce = proposal.outcome.atOnce): void {
  const { study, needsSecondRater } = proposal.outcome;
  const isPlain = !hasFileQuestion(proposal);
  const isJoined = (proposal.arrival?.relation ?? 'replace') !== 'replace';
  if (isAtOnce && study && isPlain) adopt(proposal);
  else propose({ ...proposal, waits: needsSecondRater && isPlain && !isJoined });
}

async function haveSameContent({ file: a }: OpenedFile, { file: b }: OpenedFile): Promise<boolean> {
  if (a.size !== b.size) return false;
  const [one, other] = await Promise.all(
    [a, b].map(async (file) => new Uint8Array(await file.arrayBuffer())),
  );
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}

/** A file that is one of the earlier ones over again, and would agree with it perfectly. */
async function findCopy(added: OpenedFile[], earlier: OpenedFile[]): Promise<OpenedFile | undefined> {
  for (const one of added.filter((file) => !isPaste(file))) {
    for (const other of earlier) {
      if (one.file.name === other.file.name && (await haveSameContent(one, other))) return one;
    }
  }
  return undefined;
}

async function readArrival(read: Read, arrival: Arrival): Promise<Proposal | undefined> {
  const { earlier, added, relation } = arrival;
  const isAccepted = earlier === acceptedSource();
  const reading = isAccepted ? currentReading(earlier) : earlier.outcome.reading;
  const files = relation === 'replace' ? added : [...earlier.files, ...added];
  const each = relation === 'rater' || relation === 'stage' ? relation : undefined;
  const source = await read(files, { hints: relation === 'together' ? {} : { earlier: reading, each } });
  return 'outcome' in source ? { ...source, arrival, continues: isAccepted && files !== added } : undefined;
}

export function changeRelation(relation: Relation): void {
  const arrival = useImport.getState().proposal?.arrival;
  if (!arrival) return;
  attempt(arrival.added, async (read, added) => {
    const proposal = await readArrival(read, { ...arrival, added, relation });
    if (proposal) propose(proposal);
  });
}

/** The files that new ones might join. Where the last to join gave no study, they may be tried again. */
function earlierFiles(): ImportSource | undefined {
  const { proposal } = useImport.getState();
  const isDeadEnd =
    proposal?.arrival?.relation === 'together' &&
    !proposal.outcome.study &&
    !proposal.outcome.needsSecondRater;
  return (isDeadEnd ? proposal.arrival?.earlier : proposal) ?? acceptedSource();
}

async function openNew(read: Read, added: OpenedFile[]): Promise<void> {
  const accepted = acceptedSource();
  const hints = { earlier: accepted && hasHeader(accepted) ? currentReading(accepted) : undefined };
  const alone = await read(added, { hints });
  if (!('outcome' in alone)) return openAsItIs(alone);
  const earlier = earlierFiles();
  if (!earlier) return settle(alone);

  const { needsSecondRater, reused } = alone.outcome;
  const isUnsettled = earlier !== accepted;
  const isAwaited = earlier.outcome.needsSecondRater === true && needsSecondRater === true;
  const copy = await findCopy(added, earlier.files);
  if (copy && isAwaited) throw new InputError(alreadyOpen(copy.file.name));
  const hasKnownNames = added.every(({ file }) => earlier.files.some((one) => one.file.name === file.name));
  const isNewVersion = copy !== undefined || added.some(isPaste) || (hasKnownNames && !needsSecondRater);
  if (isNewVersion && !isAwaited) return settle(alone, alone.outcome.atOnce || (reused && isAnswered(alone)));

  // Files like the earlier ones may be another rater's, another stage's or another study's, so the screen asks.
  const isAlike = sharesHeaders(alone, earlier);
  if (isAwaited || (isAlike && (isUnsettled || needsSecondRater))) {
    const joined = await readArrival(read, { earlier, added, relation: isUnsettled ? 'together' : 'rater' });
    return joined && settle(joined, isAwaited && joined.outcome.atOnce);
  }
  const mayJoin = reused || isUnsettled || needsSecondRater;
  const arrival = mayJoin ? { earlier, added, relation: 'replace' as const } : undefined;
  settle({ ...alone, arrival }, alone.outcome.atOnce && !reused);
}

const isAnswered = ({ outcome }: ImportSource): boolean =>
  !outcome.account?.questions.some(({ open }) => open);

/** Whether most of the first table's headers are also in the other files. */
function sharesHeaders(one: ImportSource, other: ImportSource): boolean {
  const [own = [], ...rest] = [one.outcome.reading.tables[0], ...other.outcome.reading.tables].map((table) =>
    table?.columns.map(({ header }) => header).filter(Boolean),
  );
  const known = new Set(rest.flat());
  return own.filter((header) => known.has(header)).length > own.length / 2;
}

/** The edited text takes the place of the last paste, and is read as that was. */
async function openEdit(read: Read, [text]: OpenedFile[]): Promise<void> {
  const { proposal } = useImport.getState();
  const earlier = proposal ?? acceptedSource();
  const at = earlier?.files.findLastIndex(isPaste) ?? -1;
  if (!earlier || at < 0) return openNew(read, [text]);
  const files = earlier.files.with(at, opened(text.file, { ...earlier.files[at].options, ...text.options }));
  const continues = proposal ? proposal.continues : true;
  // A reading that was only proposed for half-typed text is not worth keeping.
  const reading = proposal ? proposal.isChanged && proposal.outcome.reading : currentReading(earlier);
  const source = await read(files, { hints: { earlier: reading || undefined } });
  if (!('outcome' in source)) return openAsItIs(source);
  const isKept = !proposal && source.outcome.reused && isAnswered(source);
  settle({ ...source, continues, isChanged: proposal?.isChanged }, source.outcome.atOnce || isKept);
}

async function openExample(read: Read, files: OpenedFile[]): Promise<void> {
  const source = await read(files, { hints: {} });
  if (!('outcome' in source)) return openAsItIs(source);
  if (source.outcome.study) openAsItIs(source.outcome.study, source);
  else propose(source);
}

export function openFiles(files: File[], opening: Opening): void {
  if (opening !== 'edit') stopWorkers();
  const step = { new: openNew, edit: openEdit, example: openExample }[opening];
  attempt(
    files.map((file) => opened(file)),
    step,
  );
}
