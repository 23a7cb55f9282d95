import { setPriority } from 'node:os';
import { moveOf, type Choice } from '../../strategy/bots/index.ts';

// People's moves come first. Only on Linux is a priority the thread's own, and not the whole server's.
if (process.platform === 'linux') setPriority(19);

/** What a bots' thread runs. */
export default (question: Parameters<typeof moveOf>): Choice => moveOf(...question);
