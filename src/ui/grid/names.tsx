import { memo, type ReactElement } from 'react';
import { changeStudy, endStep, revertStep } from '../../state/store';
import { categoryRenamed } from '../../study/categoryNames';
import { raterRenamed } from '../../study/raterEdits';
import type { Study } from '../../study/study';
import { PROBLEMS } from '../../text/messages/entries';
import { TextField } from '../kit/fields';

interface NameProps {
  names: readonly string[];
  index: number;
}

interface NameFieldProps extends NameProps {
  label: string;
  className: string;
  rename: (study: Study, index: number, name: string) => Study;
  /** The row whose first count takes the focus once the name is done. */
  row: number;
}

function NameField({ names, index, rename, row, ...field }: NameFieldProps): ReactElement {
  const problemWith = (text: string): string | undefined => {
    if (!text.trim()) return PROBLEMS.noName;
    const isTaken = names.some((name, other) => other !== index && name === text.trim());
    return isTaken ? PROBLEMS.nameTaken : undefined;
  };
  return (
    <TextField
      {...field}
      hideLabel
      wraps
      value={names[index]}
      problemWith={problemWith}
      onFocus={endStep}
      onChange={(text) => changeStudy((study) => rename(study, index, text.trim()), field.label)}
      // Renaming back would mark a private name from a file as typed by hand.
      onRevert={() => revertStep(field.label)}
      onDone={() => document.querySelector<HTMLElement>(`[data-cell="${row} 0"]`)?.focus()}
    />
  );
}

export const CategoryName = memo(function CategoryName(props: NameProps): ReactElement {
  const label = `Name of category ${props.index + 1}`;
  return <NameField {...props} label={label} className="name" rename={categoryRenamed} row={props.index} />;
});

export function RaterName({ side, ...props }: NameProps & { side: 'rows' | 'columns' }): ReactElement {
  const label = `Name of the rater in ${side}`;
  return <NameField {...props} label={label} className="name rater" rename={raterRenamed} row={0} />;
}
