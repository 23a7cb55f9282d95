import { expose } from 'comlink';
import { lightMoveOf } from '../../../strategy/bots/index.ts';

expose(lightMoveOf);
