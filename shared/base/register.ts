/** Keys filed under other keys. A list is sorted, and stays the very same list until it changes. */
export class Register {
  readonly #files = new Map<
    string | undefined,
    { keys: Set<string>; sorted?: string[] | undefined }
  >();

  add(under: string | undefined, key: string): void {
    this.#files.set(under, { keys: (this.#files.get(under)?.keys ?? new Set<string>()).add(key) });
  }

  delete(under: string | undefined, key: string): void {
    const file = this.#files.get(under);
    if (file?.keys.delete(key)) file.sorted = undefined;
  }

  get(under: string): readonly string[] {
    const file = this.#files.get(under);
    return file ? (file.sorted ??= [...file.keys].sort()) : [];
  }
}
