// AssemblyScript: the SIMD twin of plain-sweep.ts and plain-response.ts in src/strategy/solver, which explain
// the method, as tree.ts there explains the memory. The twins round alike at every step, so they agree to the
// bit. Here places are counted in bytes. After a change, run `npm run build:kernel`.

const FIRST_REPLY = 4;
const NEXT = 8;
const FIRST_AWAKE = 12;
const NEXT_AWAKE = 16;
const REACHED = 20;
const VECTORS = 32;

/** Bytes in a vector of hands. A node's regrets, chances, sums and notes lie this far apart. */
let width: usize = 0;
let rows: usize = 0;
let bids: usize = 0;
let ladder: usize = 0;
let stack: usize = 0;
let root: usize = 0;

let hands: usize = 0;
let tables: usize = 0;
let weight: f32 = 0;
let keepGains: f32 = 0;
let keepLosses: f32 = 0;
let trace: f32 = 0;
let slack: f32 = 0;

export function shape(
  lanes: usize,
  rowCount: usize,
  bidCount: usize,
  ladderAt: usize,
  stackAt: usize,
  rootAt: usize,
): void {
  width = lanes << 2;
  rows = rowCount;
  bids = bidCount;
  ladder = ladderAt << 2;
  stack = stackAt << 2;
  root = rootAt << 2;
}

export function sweep(seat: usize, averageWeight: f32, gainsKept: f32, lossesKept: f32): void {
  weight = averageWeight;
  keepGains = gainsKept;
  keepLosses = lossesKept;
  tables = 2 * width * (1 + rows * seat);
  if (seat == 0) ownTurn(root, width, stack, stack + width);
  else rivalsTurn(root, 0, stack, stack + width);
}

export function respond(seat: usize, leastReach: f32, leastGain: f32): void {
  trace = leastReach;
  slack = leastGain;
  tables = 2 * width * (1 + rows * seat);
  hands = seat * width;
  clear(stack);
  if (seat == 0) ownBest(root, width, stack, stack + width);
  else rivalsAverage(root, 0, stack, stack + width);
}

function firstReply(node: usize): usize {
  return load<usize>(node, FIRST_REPLY) << 2;
}

function next(reply: usize): usize {
  return load<usize>(reply, NEXT) << 2;
}

function nextAwake(reply: usize): usize {
  return load<usize>(reply, NEXT_AWAKE) << 2;
}

function clear(vector: usize): void {
  for (let i: usize = 0; i < width; i += 16) v128.store(vector + i, f32x4.splat(0));
}

function showdown(call: usize, sign: f32, reach: usize, values: usize): void {
  const size = width;
  let at = tables + 4 * size * rows * (call - bids);
  for (let row = rows; row > 0; row--, at += 2 * size) {
    let sum = f32x4.splat(0);
    for (let i: usize = 0; i < size; i += 16)
      sum = f32x4.add(sum, f32x4.mul(v128.load(reach + i), v128.load(at + i)));
    sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 2, 3, 0, 1));
    sum = f32x4.add(sum, f32x4.shuffle(sum, sum, 1, 0, 3, 2));
    const mass = f32x4.mul(sum, f32x4.splat(sign));
    for (let i: usize = 0; i < size; i += 16)
      v128.store(values + i, f32x4.add(v128.load(values + i), f32x4.mul(mass, v128.load(at + size + i))));
  }
}

function rivalsTurn(node: usize, reach: usize, values: usize, free: usize): void {
  const size = width;
  const weights = f32x4.splat(weight);
  for (let reply = load<usize>(node, FIRST_AWAKE) << 2; reply; reply = nextAwake(reply)) {
    const chances = reply + VECTORS + size;
    let played = f32x4.splat(0);
    for (let i: usize = 0; i < size; i += 16) {
      const onward = f32x4.mul(v128.load(reach + i), v128.load(chances + i));
      v128.store(free + i, onward);
      played = v128.or(played, onward);
    }
    if (!v128.any_true(played)) continue;
    const sums = chances + size;
    for (let i: usize = 0; i < size; i += 16)
      v128.store(sums + i, f32x4.add(v128.load(sums + i), f32x4.mul(weights, v128.load(free + i))));
    const move = load<usize>(reply);
    if (firstReply(reply)) ownTurn(reply, free, values, free + size);
    else if (move < bids) showdown(bids + move, 1, free, values);
    else showdown(move, -1, free, values);
  }
}

function ownTurn(node: usize, reach: usize, values: usize, free: usize): void {
  const size = width;
  const zero = f32x4.splat(0);
  const first = load<usize>(node, FIRST_AWAKE) << 2;

  let worth = free;
  for (let reply = first; reply; reply = nextAwake(reply), worth += size) {
    clear(worth);
    const move = load<usize>(reply);
    if (firstReply(reply)) rivalsTurn(reply, reach, worth, worth + size);
    else if (move < bids) showdown(bids + move, -1, reach, worth);
    else showdown(move, 1, reach, worth);
  }

  const gainsKept = f32x4.splat(keepGains);
  const lossesKept = f32x4.splat(keepLosses);
  for (let i: usize = 0; i < size; i += 16) {
    let mean = zero;
    worth = free + i;
    for (let reply = first; reply; reply = nextAwake(reply), worth += size)
      mean = f32x4.add(mean, f32x4.mul(v128.load(worth), v128.load(reply + size + i, VECTORS)));
    v128.store(values + i, f32x4.add(v128.load(values + i), mean));

    let total = zero;
    worth = free + i;
    for (let reply = first; reply; reply = nextAwake(reply), worth += size) {
      const gain = f32x4.sub(v128.load(worth), mean);
      const old = v128.load(reply + i, VECTORS);
      const kept = v128.bitselect(gainsKept, lossesKept, f32x4.gt(old, zero));
      const regret = f32x4.add(f32x4.mul(old, kept), gain);
      v128.store(reply + i, regret, VECTORS);
      total = f32x4.add(total, f32x4.pmax(zero, regret));
    }

    const regretful = f32x4.gt(total, zero);
    for (let reply = first; reply; reply = nextAwake(reply)) {
      const at = reply + VECTORS + i;
      const chance = f32x4.div(f32x4.pmax(zero, v128.load(at)), total);
      v128.store(at + size, v128.bitselect(chance, v128.load(at + size), regretful));
    }
  }
}

/** Of four hands, a reply's sum if it passes the floor; or its chance, for a hand with no sums yet. */
function share(chances: usize, floor: v128): v128 {
  const sum = v128.load(chances + width);
  const summed = f32x4.gt(floor, f32x4.splat(0));
  return v128.bitselect(v128.and(sum, f32x4.gt(sum, floor)), v128.load(chances), summed);
}

function rivalsAverage(node: usize, reach: usize, values: usize, free: usize): void {
  const size = width;
  const zero = f32x4.splat(0);
  const first = firstReply(node);
  const floors = free;
  const totals = floors + size;
  const onward = totals + size;
  for (let i: usize = 0; i < size; i += 16) {
    let total = zero;
    let top = zero;
    for (let reply = first; reply; reply = next(reply)) {
      const sum = v128.load(reply + 2 * size + i, VECTORS);
      total = f32x4.add(total, sum);
      top = f32x4.pmax(top, sum);
    }
    const traces = f32x4.splat(trace);
    const least = f32x4.div(traces, f32x4.pmax(traces, v128.load(reach + i)));
    const floor = f32x4.pmin(f32x4.mul(top, f32x4.splat(0.5)), f32x4.mul(total, least));
    v128.store(floors + i, floor);
    total = zero;
    for (let reply = first; reply; reply = next(reply))
      total = f32x4.add(total, share(reply + VECTORS + size + i, floor));
    v128.store(totals + i, total);
  }

  for (let reply = first; reply; reply = next(reply)) {
    let played = zero;
    for (let i: usize = 0; i < size; i += 16) {
      const chance = f32x4.div(
        share(reply + VECTORS + size + i, v128.load(floors + i)),
        v128.load(totals + i),
      );
      const mass = f32x4.mul(v128.load(reach + i), chance);
      v128.store(onward + i, mass);
      played = v128.or(played, mass);
    }
    const move = load<usize>(reply);
    store<u32>(reply, u32(v128.any_true(played)), REACHED);
    if (!v128.any_true(played)) continue;
    if (move < bids) ownBest(reply, onward, values, onward + size);
    else showdown(move, -1, onward, values);
  }
}

function ownBest(node: usize, reach: usize, values: usize, free: usize): void {
  const size = width;
  const notes = size * 3 + VECTORS;
  const best = free;
  const bar = best + size;
  const spare = bar + size;
  for (let i: usize = 0; i < 2 * size; i += 16) v128.store(best + i, f32x4.splat(-Infinity));

  let reply = firstReply(node);
  for (let at = ladder + 4 * (bids + 3) * load<usize>(node); load<i32>(at) >= 0; at += 4) {
    const move = load<usize>(at);
    const inTree = reply != 0 && load<usize>(reply) == move;
    const worth = inTree ? reply + notes : spare;
    clear(worth);
    if (inTree && firstReply(reply)) rivalsAverage(reply, reach, worth, spare);
    else if (move < bids) showdown(bids + move, -1, reach, worth);
    else showdown(move, 1, reach, worth);

    const known = inTree || move == bids + load<usize>(node);
    const toll = f32x4.splat(known ? 0 : slack);
    const wish = i32x4.splat(known ? -1 : i32(move));
    for (let i: usize = 0; i < size; i += 16) {
      const value = v128.load(worth + i);
      v128.store(best + i, f32x4.pmax(v128.load(best + i), value));
      const score = f32x4.sub(value, toll);
      const better = f32x4.gt(score, v128.load(bar + i));
      v128.store(bar + i, f32x4.pmax(v128.load(bar + i), score));
      v128.store(node + notes + i, v128.bitselect(wish, v128.load(node + notes + i), better));
    }
    if (inTree) reply = next(reply);
  }

  for (let i: usize = 0; i < size; i += 16)
    v128.store(values + i, f32x4.add(v128.load(values + i), v128.load(best + i)));

  const zero = f32x4.splat(0);
  let link = node + FIRST_AWAKE;
  for (reply = firstReply(node); reply; reply = next(reply)) {
    let awake = zero;
    for (let i: usize = 0; i < size; i += 16) {
      const shortfall = f32x4.sub(v128.load(best + i), v128.load(reply + notes + i));
      v128.store(reply + notes + i, shortfall);
      const wanted = v128.or(f32x4.eq(shortfall, zero), f32x4.gt(v128.load(reply + size + i, VECTORS), zero));
      awake = v128.or(awake, v128.and(wanted, f32x4.gt(v128.load(hands + i), zero)));
    }
    if (!v128.any_true(awake)) continue;
    store<usize>(link, reply >> 2);
    link = reply + NEXT_AWAKE;
  }
  store<usize>(link, 0);
}
