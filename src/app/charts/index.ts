export { seatLines } from './seat-lines.ts';
