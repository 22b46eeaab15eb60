import { useState, type ReactElement } from 'react';
import { plural } from '../../text/format';
import type { LabelReading } from '../../study/reading';
import type { LabelUse } from '../../study/readingOptions';
import { Select } from '../kit/fields';
import type { ReviewProps } from './reviewProps';

/** Beyond this, a menu of every label for every label would be slow, so the user picks the label first. */
const LISTED_LABELS = 20;

const valueOf = (use: LabelUse): string => (typeof use === 'object' ? `into ${use.into}` : use);

/** Lets each label be a category, mean missing, or count as another. */
export function LabelUses({ reading: { labels }, options, onChange }: ReviewProps): ReactElement {
  const [picked, setPicked] = useState(labels[0].key);
  const isLong = labels.length > LISTED_LABELS;
  const field = ({ key, label, count, use }: LabelReading): ReactElement => {
    const others = labels
      .filter((other) => other.key !== key && other.use === 'category')
      .map((other) => other.label);
    const targets = new Set(typeof use === 'object' ? [...others, use.into] : others);
    const uses: LabelUse[] = ['category', 'missing', ...Array.from(targets, (into) => ({ into }))];
    return (
      <Select
        key={key}
        label={`“${label}” (${plural(count, 'rating')})`}
        value={valueOf(use)}
        options={uses.map((one) => ({
          value: valueOf(one),
          label:
            typeof one === 'object' ? `Count as ${one.into}` : one === 'missing' ? 'Missing' : 'A category',
        }))}
        onChange={(value) =>
          onChange({
            labels: new Map(options.labels).set(key, uses.find((one) => valueOf(one) === value) ?? use),
          })
        }
      />
    );
  };
  return (
    <div className="row">
      {isLong && (
        <Select
          label="Label"
          value={picked}
          options={labels.map(({ key, label }) => ({ value: key, label }))}
          onChange={setPicked}
        />
      )}
      {labels.filter(({ key }) => !isLong || key === picked).map(field)}
    </div>
  );
}
