import { planInputs } from '../../src/analysis/planning/inputs';
import { planRequest } from '../../src/analysis/planning/request';

export const inputsOf = (plan) => planInputs({ plan, level: 95 });
export const requestOf = (plan) => planRequest(inputsOf(plan));
