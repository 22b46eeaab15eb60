import { startTransition, useEffect, useState } from 'react';

const PAUSE_MS = 160;

/** `first`, and then the value once it has stopped changing, rendered at low priority so that typing comes first. */
export function useSettled<Value>(value: Value, first: Value, pause = PAUSE_MS): Value {
  const [settled, setSettled] = useState(first);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(value)), pause);
    return () => clearTimeout(timer);
  }, [value, pause]);
  return settled;
}
