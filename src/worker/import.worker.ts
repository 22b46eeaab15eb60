import { importJobs } from './importJobs';
import { serve } from './serve';

serve(importJobs);
