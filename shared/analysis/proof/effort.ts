/** The search's limit is counted in things looked at, so that every machine gives the same verdict. */
export class Effort {
  #left: number;
  #sincePause = 0;
  readonly #whole: Effort | undefined;

  constructor(limit: number, whole?: Effort) {
    this.#left = limit;
    this.#whole = whole;
  }

  /** An allowance for one part of the work, which counts against this one too. */
  part(limit: number): Effort {
    return new Effort(limit, this);
  }

  spend(amount: number): void {
    this.#left -= amount;
    this.#sincePause += amount;
    this.#whole?.spend(amount);
  }

  get isSpent(): boolean {
    return this.#left <= 0 || this.#whole?.isSpent === true;
  }

  /** True about once a millisecond, when the window should have its turn. */
  wantsPause(): boolean {
    if (this.#whole) return this.#whole.wantsPause();
    if (this.#sincePause < 10_000) return false;
    this.#sincePause = 0;
    return true;
  }
}
