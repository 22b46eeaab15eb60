import { createElement, type ReactElement } from 'react';

/** A string is a run of tokens parted by spaces: numbers, operators, and names with an optional `_subscript`. */
export type MathPart = string | ReactElement;

function token(text: string): ReactElement {
  if (/^−?\d/.test(text)) return createElement('mn', null, text);
  if (!/^\p{L}/u.test(text)) return createElement('mo', null, text);
  const [base, subscript] = text.split('_').map((name) => createElement('mi', null, name));
  return subscript ? createElement('msub', null, base, subscript) : base;
}

export const row = (...parts: MathPart[]): ReactElement =>
  createElement(
    'mrow',
    null,
    ...parts.flatMap((part) => (typeof part === 'string' ? part.split(' ').map(token) : part)),
  );

export const fraction = (top: MathPart, bottom: MathPart): ReactElement =>
  createElement('mfrac', null, row(top), row(bottom));

export const squared = (base: MathPart): ReactElement => createElement('msup', null, row(base), token('2'));

export const root = (inner: MathPart): ReactElement => createElement('msqrt', null, row(inner));

/** The sides of an equation, each its own formula so that a narrow screen can wrap between them. */
export function equation(...sides: MathPart[]): ReactElement {
  const formulas = sides.map((side, index) =>
    createElement('math', { displaystyle: 'true' }, index === 0 ? row(side) : row('=', side)),
  );
  return createElement('div', { className: 'equation scroll', tabIndex: 0 }, ...formulas);
}
