import { expose } from 'comlink';
import { moveOf } from '../../../strategy/bots/index.ts';

expose(moveOf);
