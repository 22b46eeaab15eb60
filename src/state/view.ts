import { create } from 'zustand';

/** Choices that are no part of the study: not undone, linked or saved. */
interface View {
  /** The grid cell last chosen, which filters the list of disagreements. */
  cell?: { row: number; column: number };
  /** Put item IDs and titles in the downloaded JSON. */
  saveItems: boolean;
}

export const useView = create<View>(() => ({ saveItems: false }));
