export { HintSheet } from './hint.tsx';
export { ReadNotes, ReadOdds } from './reading.tsx';
