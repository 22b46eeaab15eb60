import type { ReactElement } from 'react';
import { changeRelation } from '../../state/importArrival';
import { changeTextOptions } from '../../state/importRunner';
import type { Proposal, Relation } from '../../state/importState';
import { newFilesText } from '../../text/importScreen';
import { unknownEncoding } from '../../text/messages/files';
import type { FileFacts } from '../../worker/importJobs';
import { Select } from '../kit/fields';
import { Radios } from './Choices';

const ENCODINGS = Object.entries({
  'utf-8': 'Unicode (UTF-8)',
  'windows-1252': 'Western European (Windows)',
  macintosh: 'Western European (Mac)',
  'windows-1250': 'Central European',
  'windows-1257': 'Baltic',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-874': 'Thai',
  'windows-1258': 'Vietnamese',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  shift_jis: 'Japanese',
  'euc-kr': 'Korean',
}).map(([value, label]) => ({ value, label }));

export function EncodingSelect({ facts }: { facts: FileFacts }): ReactElement {
  return (
    <Select
      label="Encoding"
      value={facts.text?.encoding ?? 'utf-8'}
      options={ENCODINGS}
      onChange={(encoding) => changeTextOptions(facts.id, { encoding })}
    />
  );
}

const RELATIONS: [Relation, string][] = [
  ['replace', 'A new study, in place of the earlier one'],
  ['rater', 'Another rater’s ratings of the same items'],
  ['stage', 'Another stage or round of this study'],
];

/** What must be settled about the files themselves, before their columns mean anything. */
export function FileQuestions({
  proposal: { arrival, facts, outcome },
}: {
  proposal: Proposal;
}): ReactElement {
  const joinedAs = outcome.reading.stages ? 'stage' : 'rater';
  const relation = arrival?.relation === 'together' ? joinedAs : arrival?.relation;
  return (
    <>
      {arrival && (
        <Radios
          legend={newFilesText(arrival.added.map(({ file }) => file.name))}
          labels={RELATIONS.map(([, label]) => label)}
          chosen={RELATIONS.findIndex(([one]) => one === relation)}
          onChoose={(at) => changeRelation(RELATIONS[at][0])}
        />
      )}
      {facts.map(
        ({ name, warning }) =>
          warning && (
            <p key={name} className="note">
              {warning}
            </p>
          ),
      )}
      {facts.map(
        (file) =>
          file.text?.encoding && (
            <fieldset key={file.name} className="reading-question">
              <legend>{unknownEncoding(file.name)}</legend>
              <EncodingSelect facts={file} />
              <p className="reading-letters">{file.accentedWords?.join(' · ')}</p>
            </fieldset>
          ),
      )}
    </>
  );
}
