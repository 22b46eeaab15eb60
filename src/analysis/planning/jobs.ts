import { checkPaper, estimateTables } from '../checking/check';
import { pilotOf } from './pilot';
import { planStudy } from './plan';
import { whatIf } from './whatIf';

export const planJobs = { pilot: pilotOf, plan: planStudy, whatIf, checkPaper, estimateTables };
