import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** What draws only part of itself on the screen must draw the whole for print. */
export function useIsPrinting(): boolean {
  const [isPrinting, setPrinting] = useState(false);
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener('beforeprint', () => flushSync(() => setPrinting(true)), listeners);
    addEventListener('afterprint', () => setPrinting(false), listeners);
    return () => listeners.abort();
  }, []);
  return isPrinting;
}
