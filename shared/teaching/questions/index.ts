export { askMistake, askNext } from './about-steps';
export { askAbout, askChoice } from './ask';
export { QUICK, THOROUGH } from './endings';
export type { ReplyGroup } from './marking';
export { groupReplies, isMarked, isRight, meaningOf } from './marking';
export type { QuestionKind } from '../course/course';
export type { Key, KeyedQuestion, Question, Reply } from './question';
export { readReply } from './replies';
export { askWhileWaiting, rulesMetIn } from './waiting';
