import { analysisJobs } from './analysisJobs';
import { serve } from './serve';

serve(analysisJobs);
