import { moveOf, type Choice } from '../../strategy/bots/index.ts';

/** What a bots' thread runs. */
export default (question: Parameters<typeof moveOf>): Choice => moveOf(...question);
