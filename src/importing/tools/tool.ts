import type { Context } from '../context';
import type { Frame, Plan } from '../frame';

/** Recognises one program's export, and says how it maps onto a general layout. */
export interface Tool {
  name: string;
  plan: (frames: Frame[], context: Context) => Plan | undefined;
}
