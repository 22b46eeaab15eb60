import { readFileSync } from 'node:fs';

export interface ExpectedVariable {
  name: string;
  items: number;
  cohen?: number;
  quadratic?: number;
  alpha?: number;
  fleiss?: number;
  labels?: string[];
  order?: string[];
}

export interface Sample {
  files: string[];
  about: string;
  variables?: ExpectedVariable[];
  lastVotes?: ExpectedVariable;
  ask?: string;
}

export const SAMPLES = JSON.parse(
  readFileSync(new URL('../fixtures/inputs/expected.json', import.meta.url), 'utf8'),
) as Sample[];
