const NUMBER = new Intl.NumberFormat('en');
const MOST_LISTED = 5;

export function figure(count: number): string {
  return NUMBER.format(count);
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function shortened(text: string): string {
  return text.length > 60 ? `${text.slice(0, 57)}…` : text;
}

export function quoted(text: string): string {
  return `“${shortened(text)}”`;
}

/** "a, b and c", cut short when there are many. */
export function listed(names: readonly string[]): string {
  const more = names.length - MOST_LISTED + 1;
  const shown = more > 1 ? [...names.slice(0, MOST_LISTED - 1), `${figure(more)} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

export function quotedList(names: readonly string[]): string {
  return listed(names.map(quoted));
}

/** Numbers the names that repeat, so that each is one of a kind. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    let unique = name;
    for (let copy = 2; taken.has(unique); copy++) unique = `${name} (${copy})`;
    taken.add(unique);
    return unique;
  });
}

let collator: Intl.Collator | undefined;

/** Sorts alphabetically, with 2 before 10. */
export function naturally(one: string, other: string): number {
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(one, other);
}
