import { lazy } from '../parts/lazy.tsx';

const coach = () => import('../coach/at-table.ts');
export const HintSheet = lazy(async () => (await coach()).HintSheet);
export const ReadNotes = lazy(async () => (await coach()).ReadNotes);
export const ReadOdds = lazy(async () => (await coach()).ReadOdds);
