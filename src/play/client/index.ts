export { Client } from './client.ts';
export type { Answer, Connection, Dial } from './client.ts';
export { isPlaying, narrate, soleSeat, voiceOf } from './narrate.ts';
