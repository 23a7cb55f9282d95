/** A token bucket: `most` at once, refilled evenly over `period` milliseconds. */
export class Allowance {
  #left: number;
  #at = performance.now();
  readonly #most: number;
  readonly #period: number;

  constructor(most: number, period: number) {
    this.#left = this.#most = most;
    this.#period = period;
  }

  get left(): number {
    const now = performance.now();
    this.#left = Math.min(this.#most, this.#left + ((now - this.#at) * this.#most) / this.#period);
    this.#at = now;
    return this.#left;
  }

  get isWhole(): boolean {
    return this.left === this.#most;
  }

  take(cost = 1): boolean {
    if (this.left < cost) return false;
    this.#left -= cost;
    return true;
  }
}
