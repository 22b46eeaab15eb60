import { useState, type ReactElement } from 'react';
import { changeStudy, useStudy } from '../../state/store';
import { withKind } from '../../study/raterEdits';
import { kindOf } from '../../study/study';
import { Select } from '../kit/fields';

const KINDS = [
  { value: 'person', label: 'A person' },
  { value: 'model', label: 'An AI model' },
  { value: 'reference', label: 'A reference standard' },
] as const;

/** Beyond this many raters, only those who are marked and one that the user picks get a field. */
const MOST_LISTED = 12;

export function RaterKinds(): ReactElement {
  const study = useStudy();
  const [picked, setPicked] = useState(0);
  const raters = study.raters.map((label, value) => ({ value, label }));
  const areMany = raters.length > MOST_LISTED;
  const listed = raters.filter(
    ({ value }) => !areMany || value === picked || kindOf(study, value) !== 'person',
  );
  return (
    <div className="row">
      {areMany && <Select label="Rater to mark" value={picked} options={raters} onChange={setPicked} />}
      {listed.map(({ value, label }) => (
        <Select
          key={value}
          label={`${label} is`}
          value={kindOf(study, value)}
          options={KINDS}
          onChange={(kind) => changeStudy((now) => withKind(now, value, kind))}
        />
      ))}
    </div>
  );
}
