/** Runs jobs one after another, so that an earlier write never lands on top of a later one. */
export class Turns {
  #last: Promise<unknown> = Promise.resolve();

  take<T>(job: () => T | Promise<T>): Promise<T> {
    const result = this.#last.then(job);
    this.#last = result.catch(() => undefined);
    return result;
  }

  /** Settles when every job given so far has ended. */
  async finished(): Promise<void> {
    await this.#last;
  }
}
