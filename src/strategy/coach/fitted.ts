// Written by `npm run study -- fit fit 1`. Do not edit.

export const EDGE_KEPT = { duel: 0.2, crowd: 0.2 } as const;

export const SHARPNESS = {
  wild: { duel: 1.1, crowd: 1.05 },
  tame: { duel: 1.55, crowd: 1.35 },
  catchUp: { duel: 1.5, crowd: 1.35 },
  shed: { duel: 1.15, crowd: 1.45 },
} as const;
