import { expose } from 'comlink';
import { ANSWERS } from './answers.ts';

expose((name: keyof typeof ANSWERS, question: unknown[]): unknown =>
  (ANSWERS[name] as (...question: unknown[]) => unknown)(...question),
);
