import { memo, type ReactElement } from 'react';
import { changeStudy } from '../../state/store';
import { categoryRenamed } from '../../study/categoryEdits';
import { TextField } from '../kit/fields';

interface NameProps {
  names: readonly string[];
  index: number;
}

const problemAmong =
  ({ names, index }: NameProps) =>
  (text: string): string | undefined => {
    if (!text.trim()) return 'Enter a name';
    return names.some((name, other) => other !== index && name === text.trim())
      ? 'That name is taken'
      : undefined;
  };

export const CategoryName = memo(function CategoryName(props: NameProps): ReactElement {
  const { names, index } = props;
  return (
    <TextField
      label={`Name of category ${index + 1}`}
      hideLabel
      className="name"
      value={names[index]}
      problemWith={problemAmong(props)}
      onChange={(text) =>
        changeStudy((study) => categoryRenamed(study, index, text.trim()), `category ${index}`)
      }
    />
  );
});

export function RaterName({ side, ...props }: NameProps & { side: 'rows' | 'columns' }): ReactElement {
  const { names, index } = props;
  return (
    <TextField
      label={`Name of the rater in ${side}`}
      hideLabel
      className="name rater"
      value={names[index]}
      problemWith={problemAmong(props)}
      onChange={(text) =>
        changeStudy(
          (study) => ({ ...study, raters: study.raters.with(index, text.trim()) }),
          `rater ${index}`,
        )
      }
    />
  );
}
