import type { Codes } from '../parse/column';

/** Numbers pairs of whole numbers below 2³² in the order in which they first come; a `Map` is several times slower. */
export class PairIndex {
  size = 0;
  private slots: Uint32Array;
  private pairs: Uint32Array;

  constructor(expected = 256) {
    const room = 2 ** Math.ceil(Math.log2(2 * expected + 2));
    this.slots = new Uint32Array(room);
    this.pairs = new Uint32Array(room);
  }

  indexOf(first: number, second: number): number {
    const slot = this.slotOf(first, second);
    if (this.slots[slot] > 0) return this.slots[slot] - 1;
    this.pairs[2 * this.size] = first;
    this.pairs[2 * this.size + 1] = second;
    this.slots[slot] = ++this.size;
    if (2 * this.size === this.slots.length) this.grow();
    return this.size - 1;
  }

  private slotOf(first: number, second: number): number {
    const { slots, pairs } = this;
    const mixed = Math.imul(Math.imul(first, 0x9e3779b1) ^ second, 0x85ebca6b);
    for (let probe = mixed ^ (mixed >>> 15); ; probe++) {
      const slot = probe & (slots.length - 1);
      const at = 2 * (slots[slot] - 1);
      if (at < 0 || (pairs[at] === first && pairs[at + 1] === second)) return slot;
    }
  }

  private grow(): void {
    const old = this.pairs;
    this.slots = new Uint32Array(4 * old.length);
    this.pairs = new Uint32Array(4 * old.length);
    this.pairs.set(old);
    for (let at = 0; at < this.size; at++) this.slots[this.slotOf(old[2 * at], old[2 * at + 1])] = at + 1;
  }
}

/** Rows sorted into `size` sets, numbered in the order in which they first come. */
export interface Partition {
  codes: Uint32Array;
  size: number;
}

/** Rows are in one set when they are equal in every list of codes. */
export function partitionBy(first: Codes, ...others: Codes[]): Partition {
  let partition = renumbered(first);
  for (const other of others) {
    const index = new PairIndex();
    const { codes } = partition;
    for (let row = 0; row < codes.length; row++) codes[row] = index.indexOf(codes[row], other[row]);
    partition = { codes, size: index.size };
  }
  return partition;
}

function renumbered(given: Codes): Partition {
  let highest = 0;
  for (let row = 0; row < given.length; row++) highest = Math.max(highest, given[row]);
  const numbers = new Uint32Array(highest + 1);
  const codes = new Uint32Array(given.length);
  let size = 0;
  for (let row = 0; row < given.length; row++) codes[row] = (numbers[given[row]] ||= ++size) - 1;
  return { codes, size };
}

export function firstRows({ codes, size }: Partition): Uint32Array {
  const rows = new Uint32Array(size);
  for (let row = codes.length - 1; row >= 0; row--) rows[codes[row]] = row;
  return rows;
}

/** For each row, how many earlier rows are in its set. */
export function occurrences({ codes, size }: Partition): Uint32Array {
  const seen = new Uint32Array(size);
  return codes.map((code) => seen[code]++);
}

/** 0, 1, 2, … */
export function everyRow(size: number): Uint32Array {
  const rows = new Uint32Array(size);
  for (let row = 0; row < size; row++) rows[row] = row;
  return rows;
}
