/** Remembers a result for as long as its argument lives. One that is not yet frozen is not remembered. */
export function memoise<K extends object, V>(compute: (key: K) => V): (key: K) => V {
  const results = new WeakMap<K, V>();
  return (key) => {
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = compute(key);
    // Asked last, since it looks at every element of a collection.
    if (Object.isFrozen(key)) results.set(key, result);
    return result;
  };
}
