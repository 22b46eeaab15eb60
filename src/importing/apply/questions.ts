import type { Details, LabelUse, Reading } from '../../study/reading';
import type { Doubt, Effect, Question } from '../../study/readingOutcome';

export type Option = [Effect, Details | Reading];

/** Gathers the doubts that come up while a reading is applied. */
export class Questions {
  readonly list: Question[] = [];

  constructor(readonly reading: Reading) {}

  /** Several variables often raise the same doubt, which is asked once. */
  ask(doubt: Doubt, options: Option[], current: number | undefined, open: boolean): void {
    const subject = (one: Doubt): string =>
      JSON.stringify([one.about, 'labels' in one && one.labels, 'label' in one && one.label]);
    const asked = this.list.find((question) => subject(question.doubt) === subject(doubt));
    if (asked && 'count' in asked.doubt && 'count' in doubt) asked.doubt.count += doubt.count;
    if (asked && (asked.open || !open)) return;
    if (asked) this.list.splice(this.list.indexOf(asked), 1);
    const answers = options.map(([effect, change]) => ({ effect, reading: { ...this.reading, ...change } }));
    this.list.push({ doubt, answers, current, open });
  }

  labelled(uses: (readonly [string, LabelUse])[]): Details {
    return { labels: new Map([...(this.reading.labels ?? []), ...uses]) };
  }

  /** Puts a proposed use in force on the labels that the user has not settled. */
  propose(labels: { key: string; use: LabelUse }[], use: LabelUse): void {
    for (const label of labels) label.use = this.reading.labels?.get(label.key) ?? use;
  }

  /** Asks what some labels stand for. `proposed` is in force until the user answers. */
  askUse(doubt: Doubt, keys: string[], uses: LabelUse[], proposed: LabelUse, isUrgent: boolean): void {
    const chosen = this.reading.labels?.get(keys[0]);
    const current = uses.findIndex((use) => JSON.stringify(use) === JSON.stringify(chosen ?? proposed));
    const options = uses.map((use): Option => [{ use }, this.labelled(keys.map((key) => [key, use]))]);
    const isAnswered = keys.every((key) => this.reading.labels?.has(key));
    if (current >= 0) this.ask(doubt, options, current, isUrgent && !isAnswered);
  }
}
