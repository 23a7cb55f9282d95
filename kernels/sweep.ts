// AssemblyScript. The SIMD twin of src/strategy/solver/plain-sweep.ts, which explains the method; tree.ts
// there explains the memory. Both round alike at every step, so they agree to the bit.
// After a change, run `npm run build:kernel`.

const FIRST_REPLY = 4;
const NEXT = 8;
const REGRETS = 16;

/** Bytes in a vector of hands. */
let width: usize = 0;
let rows: usize = 0;
let bids: usize = 0;
let tables: usize = 0;
let weight: f32 = 0;
let keepGains: f32 = 0;
let keepLosses: f32 = 0;
let trust: f32 = 0;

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
  for (let reply = load<usize>(node, FIRST_REPLY) << 2; reply; reply = load<usize>(reply, NEXT) << 2) {
    const chances = reply + REGRETS + size;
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
    if (load<usize>(reply, FIRST_REPLY)) ownTurn(reply, free, values, free + size);
    else if (move < bids) showdown(bids + move, 1, free, values);
    else showdown(move, -1, free, values);
  }
}

function ownTurn(node: usize, reach: usize, values: usize, free: usize): void {
  const size = width;
  const zero = f32x4.splat(0);
  const first = load<usize>(node, FIRST_REPLY) << 2;

  let worth = free;
  for (let reply = first; reply; reply = load<usize>(reply, NEXT) << 2, worth += size) {
    for (let i: usize = 0; i < size; i += 16) v128.store(worth + i, zero);
    const move = load<usize>(reply);
    if (load<usize>(reply, FIRST_REPLY)) rivalsTurn(reply, reach, worth, worth + size);
    else if (move < bids) showdown(bids + move, -1, reach, worth);
    else showdown(move, 1, reach, worth);
  }

  const gains = f32x4.splat(keepGains);
  const losses = f32x4.splat(keepLosses);
  const trusts = f32x4.splat(trust);
  for (let i: usize = 0; i < size; i += 16) {
    let mean = zero;
    worth = free + i;
    for (let reply = first; reply; reply = load<usize>(reply, NEXT) << 2, worth += size)
      mean = f32x4.add(mean, f32x4.mul(v128.load(worth), v128.load(reply + size + i, REGRETS)));
    v128.store(values + i, f32x4.add(v128.load(values + i), mean));

    let total = zero;
    worth = free + i;
    for (let reply = first; reply; reply = load<usize>(reply, NEXT) << 2, worth += size) {
      const gain = f32x4.sub(v128.load(worth), mean);
      const old = v128.load(reply + i, REGRETS);
      const regret = f32x4.add(f32x4.mul(old, v128.bitselect(gains, losses, f32x4.gt(old, zero))), gain);
      v128.store(reply + i, regret, REGRETS);
      const urge = f32x4.pmax(zero, f32x4.add(regret, f32x4.mul(trusts, gain)));
      v128.store(worth, urge);
      total = f32x4.add(total, urge);
    }

    const some = f32x4.gt(total, zero);
    worth = free + i;
    for (let reply = first; reply; reply = load<usize>(reply, NEXT) << 2, worth += size) {
      const chance = f32x4.div(v128.load(worth), total);
      v128.store(
        reply + size + i,
        v128.bitselect(chance, v128.load(reply + size + i, REGRETS), some),
        REGRETS,
      );
    }
  }
}

/** Places in memory are counted in words, as the tree's links are. */
export function shape(lanes: usize, rowCount: usize, bidCount: usize): void {
  width = lanes << 2;
  rows = rowCount;
  bids = bidCount;
}

export function sweep(seat: usize, root: usize, stack: usize, w: f32, gains: f32, losses: f32, t: f32): void {
  weight = w;
  keepGains = gains;
  keepLosses = losses;
  trust = t;
  tables = 2 * width * (1 + rows * seat);
  if (seat == 0) ownTurn(root << 2, width, stack << 2, (stack << 2) + width);
  else rivalsTurn(root << 2, 0, stack << 2, (stack << 2) + width);
}
