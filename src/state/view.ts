import { create } from 'zustand';
import { useStore } from './store';

/** Choices that are no part of the study: not undone, linked or saved. */
interface View {
  /** The grid cell last chosen, which filters the list of disagreements. */
  cell?: { row: number; column: number };
  /** Put item IDs and titles in the downloaded JSON. */
  saveItems: boolean;
}

export const useView = create<View>(() => ({ saveItems: false }));

useStore.subscribe(({ document: { study } }, { document: { study: before } }) => {
  const isSameGrid =
    study.variables === before.variables && study.settings.variable === before.settings.variable;
  if (!isSameGrid) useView.setState({ cell: undefined });
  // A tick given for one file says nothing about the next.
  if (study.items !== before.items) useView.setState({ saveItems: false });
});
