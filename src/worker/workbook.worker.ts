import { workbookJobs } from './workbookJobs';
import { serve } from './serve';

serve(workbookJobs);
