import { importJobs, rehearse } from './importJobs';
import { serve } from './serve';

serve(importJobs);
rehearse();
