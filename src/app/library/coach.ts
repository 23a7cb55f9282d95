export { hint, judge, review } from '../../strategy/coach/index.ts';
export type { Advice, Decision, Grade, Judgement } from '../../strategy/coach/index.ts';
