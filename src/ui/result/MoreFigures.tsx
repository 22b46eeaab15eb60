import type { ReactElement } from 'react';
import { METHOD_NAMES } from '../../analysis/coefficient';
import { METHOD_NOTES } from '../../analysis/explanations';
import { fixed, pText, range } from '../../text/format';
import type { Headline } from '../../analysis/headline';
import { kappaTest } from '../../analysis/kappaTest';
import { coefficientName } from '../../analysis/names';
import type { PairData } from '../../analysis/pairHeadline';

interface MoreFiguresProps {
  headline: Headline;
  /** The table behind the headline, when that is Cohen's kappa of independent items. */
  data?: PairData;
}

export default function MoreFigures({
  headline: { coefficient, weights },
  data,
}: MoreFiguresProps): ReactElement {
  const { id, value, se, po, pe, interval } = coefficient;
  const test = data && kappaTest(data);
  const note = interval && METHOD_NOTES[interval.method];
  const three = (figure?: number | null): string | undefined =>
    typeof figure === 'number' ? fixed(figure, 3) : undefined;
  const testText = (): string | undefined => {
    if (!test) return undefined;
    if (test.z === null || test.p === null) return 'none, since these totals force kappa to 0';
    return `z = ${fixed(test.z)}, ${pText(test.p)} (null SE ${three(test.nullSe)})`;
  };
  const figures = [
    [coefficientName(id, weights), three(value)],
    [`${interval?.level}% CI`, interval && range(interval, 3)],
    ['Observed agreement', three(po)],
    ['Chance agreement', three(pe)],
    ['Standard error', three(se)],
    ['Simple SE (McHugh)', three(test?.simpleSe)],
    ['Test of kappa = 0', testText()],
  ];
  return (
    <>
      <dl className="figures">
        {figures.map(
          ([name, text]) =>
            text && (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{text}</dd>
              </div>
            ),
        )}
      </dl>
      {note && (
        <p className="muted">
          The {METHOD_NAMES[interval.method]} interval ({note[1]}). {note[0]}
        </p>
      )}
    </>
  );
}
