import * as v from 'valibot';
import type { Field } from './fields';
import { setting } from './setting';

/** A tick decides what goes into a link, and does not go into it itself. */
const tick: Field<boolean> = { schema: v.boolean(), write: () => undefined, read: () => undefined };

export const SHARING_SETTINGS = {
  /** Put the names of raters, groups and sessions from a file in the link and the JSON. */
  shareNames: setting(tick, { affects: 'display', survives: 'nothing' }),
  /** Put a file's rare labels in the link. */
  shareLabels: setting(tick, { affects: 'display', survives: 'nothing' }),
  hideVariableNames: setting(tick, { affects: 'display', survives: 'paste' }),
};
