import type { TaskView } from '../../../shared/protocol';
import type { Send } from '../../lib/reply';

export interface TaskProps<Shown extends TaskView> {
  task: Shown;
  send: Send;
  /** Under which unsent work outlives a reload. */
  savedAs: string;
  paused?: boolean;
  /** The lesson's. */
  briefing?: string;
  /** The story that has taught the algorithm. */
  story?: string;
}
