import { searchUnsolvable } from '../../../shared/teaching/puzzles/proof';
import type { SearchProgress, SearchReport } from '../../../shared/teaching/puzzles/search';
import { serveTask } from '../../lib/serve-task';

serveTask<null, SearchProgress, SearchReport>((_request, report) => searchUnsolvable(report));
