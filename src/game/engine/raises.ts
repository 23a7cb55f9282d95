import { facesOf, wildFace, type Face } from './dice.ts';
import { doublesWildBids, type Rules } from './rules.ts';
import { type Bid, type Table } from './table.ts';

/**
 * The least count that the seat on turn may bid on a face. Every count from there up to the dice in play
 * is legal too. Infinity where the face is closed.
 */
export function leastCount(table: Table, face: Face): number {
  const least = leastRaise(table, face);
  return least <= table.inPlay ? least : Infinity;
}

/** As `leastCount`, however few dice are in play. */
export function leastRaise(table: Table, face: Face): number {
  const { rules, bid } = table;
  if (!table.palifico) return leastOver(rules, bid, face);
  if (!bid) return 1;
  if (rules.palifico === 'relaxed' && table.dice[table.turn] === 1)
    return face > bid.face ? bid.count : bid.count + 1;
  return face === bid.face ? bid.count + 1 : Infinity;
}

/** The least count on a face that beats `bid` in an ordinary round. */
export function leastOver(rules: Rules, bid: Bid | null, face: Face): number {
  const wild = wildFace(rules);
  if (face === wild && (rules.wildBids === 'never' || (!bid && rules.wildOpening === 'no'))) return Infinity;
  if (!bid) return 1;
  if (face === bid.face) return bid.count + 1;
  if ((face === wild || bid.face === wild) && doublesWildBids(rules)) {
    const above = rules.wildBids === 'after-double';
    if (face === wild) return above ? (bid.count + 1) >> 1 : (bid.count >> 1) + 1;
    return above ? 2 * bid.count + 1 : 2 * bid.count;
  }
  switch (rules.raise) {
    case 'count-then-face':
      return face > bid.face ? bid.count : bid.count + 1;
    case 'count-only':
      return bid.count + 1;
    case 'face-then-count':
      return face > bid.face ? 1 : Infinity;
    case 'neither-lower':
      return face > bid.face ? bid.count : Infinity;
  }
}

export interface Rung {
  readonly bids: readonly Bid[];
  /** Whether each bid on the rung beats the one before it, or all rank alike. */
  readonly rising: boolean;
}

/** The lowest bids of an ordinary round in rank order, worked out from what is legal. */
export function bidLadder(rules: Rules, topCount: number): Rung[] {
  const beats = (a: Bid, b: Bid) => a.count >= leastOver(rules, b, a.face);
  const wild = wildFace(rules);
  const doubled = (face: Face) => face === wild && doublesWildBids(rules);
  const faces = facesOf(rules).filter((face) => face !== wild || rules.wildBids !== 'never');
  const counts = Array.from({ length: topCount }, (_, i) => i + 1);

  let rungs: Bid[][];
  if (rules.raise === 'face-then-count') {
    rungs = faces.map((face) => counts.map((count) => ({ count, face })));
  } else {
    rungs = counts.map((count) => faces.filter((face) => !doubled(face)).map((face) => ({ count, face })));
    for (const face of faces.filter(doubled)) {
      for (let count = 1; 2 * count <= topCount; count++) {
        const bid = { count, face };
        const below = rungs.findLastIndex((rung) => beats(bid, rung[0]));
        rungs.splice(below + 1, 0, [bid]);
      }
    }
  }
  return rungs.map((bids) => ({ bids, rising: bids.length < 2 || beats(bids[1], bids[0]) }));
}
