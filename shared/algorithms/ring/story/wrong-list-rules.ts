// The tempting rules for the ring whose token carries a list. Each replaces one of its rules.
import type { Algorithm } from '../../../model/algorithm';
import type { Answer, ProcessId } from '../../../model/message';
import type { ListMessage, ListRule } from '../list-rules';
import { ringList } from '../variants';

interface Situation {
  id: ProcessId;
  /** What the real rule answers. */
  right: Answer<ListMessage>;
  /** The message that came, addressed onwards. */
  passed: Answer<ListMessage>['sends'];
  /** It has started an election of its own. */
  started: boolean;
}

function replacing(
  rule: ListRule,
  answer: (situation: Situation) => Answer<ListMessage>,
): Algorithm<boolean | null, ListMessage> {
  return {
    ...ringList,
    react(self, memory, input) {
      const right = ringList.react(self, null, input);
      const started = memory === true || input.type === 'start';
      const passed = input.type === 'message' ? [{ ...input.message, to: 'next' as const }] : [];
      const { sends, leader } =
        right.rule === rule ? answer({ id: self.id, right, passed, started }) : right;
      return { rule: right.rule, sends, leader, memory: started };
    },
  };
}

export const crownsItself = replacing('start', ({ id }) => ({ sends: [], leader: id }));

export const waitsForAnother = replacing('start', () => ({ sends: [] }));

export const addsNothing = replacing('list-new', ({ passed }) => ({ sends: passed }));

export const startsAnotherList = replacing('list-new', ({ id }) => ({
  sends: [{ to: 'next', kind: 'election', ids: [id] }],
}));

export const crownsTheStarter = replacing('list-back', ({ id }) => ({ sends: [], leader: id }));

export const tellsNobody = replacing('list-back', ({ right }) => ({ ...right, sends: [] }));

export const keepsTheNews = replacing('elected-by-other', ({ right }) => ({ ...right, sends: [] }));

export const onlyPassesTheNews = replacing('elected-by-other', ({ passed }) => ({ sends: passed }));

export const neverEndsTheLap = replacing('elected-by-you', ({ passed }) => ({ sends: passed }));

export const dropsOtherLists = replacing('list-new', ({ right, started }) =>
  started ? { sends: [] } : right,
);

export const signsOnlyOneList = replacing('list-new', ({ right, passed, started }) =>
  started ? { sends: passed } : right,
);
