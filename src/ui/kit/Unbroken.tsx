import type { ReactNode } from 'react';

/** Text that wraps before a short bracket, such as an interval, and never within it. */
export function Unbroken({ text }: { text: string }): ReactNode {
  return text.split(/(\([^()]{1,20}\))/).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} className="unbroken">
        {part}
      </span>
    ),
  );
}
