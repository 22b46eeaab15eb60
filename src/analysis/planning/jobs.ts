import { planStudy } from './plan';

export const planJobs = { plan: planStudy };
