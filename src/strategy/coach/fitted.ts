// Written by `npm run study -- fit fit 1`. Do not edit.

export const EDGE_KEPT = { duel: 0.3, crowd: 0.25 } as const;
