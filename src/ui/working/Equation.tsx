import { createElement, type ReactElement } from 'react';
import type { Formula } from '../../text/page/working';

function token(text: string): ReactElement {
  if (/^−?\d/.test(text)) return createElement('mn', null, text);
  if (!/^\p{L}/u.test(text)) return createElement('mo', null, text);
  const [base, subscript] = text.split('_').map((name) => createElement('mi', null, name));
  return subscript ? createElement('msub', null, base, subscript) : base;
}

function mathOf(formula: Formula): ReactElement {
  if (typeof formula === 'string') return createElement('mrow', null, ...formula.split(' ').map(token));
  if (Array.isArray(formula)) return createElement('mrow', null, ...formula.map(mathOf));
  if ('root' in formula) return createElement('msqrt', null, mathOf(formula.root));
  if ('squared' in formula) return createElement('msup', null, mathOf(formula.squared), token('2'));
  return createElement('mfrac', null, mathOf(formula.over), mathOf(formula.under));
}

/** Each side is its own formula, so that a narrow screen can wrap between them. */
export function Equation({ sides }: { sides: Formula[] }): ReactElement {
  return (
    <div className="equation scroll" tabIndex={0}>
      {sides.map((side, key) =>
        createElement('math', { key, displaystyle: 'true' }, key > 0 && token('='), mathOf(side)),
      )}
    </div>
  );
}
