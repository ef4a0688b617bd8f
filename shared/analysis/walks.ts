/** All that can be got to from the starts, nearest first. */
export function spread<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const seen = new Set(starts);
  // A Set's iterator goes on to what is added meanwhile, so it is its own queue.
  for (const from of seen) for (const to of next(from)) seen.add(to);
  return seen;
}

/** Splits the members into groups that hang together. `neighbours` must be symmetric. */
export function clusters<T>(members: ReadonlySet<T>, neighbours: (of: T) => T[]): T[][] {
  const grouped = new Set<T>();
  const groups: T[][] = [];
  for (const first of members) {
    if (grouped.has(first)) continue;
    grouped.add(first);
    const group = [first];
    for (const from of group) {
      for (const to of neighbours(from)) {
        if (grouped.has(to) || !members.has(to)) continue;
        grouped.add(to);
        group.push(to);
      }
    }
    groups.push(group);
  }
  return groups;
}

/**
 * The groups, among all that the starts lead to, in which each member leads to every other.
 * This is Gabow's algorithm, with a stack of its own so that a long chain cannot overflow.
 */
export function circuits<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): T[][] {
  const SETTLED = Infinity;
  const depthOf = new Map<T, number>();
  const open: T[] = [];
  const boundaries: number[] = [];
  const groups: T[][] = [];
  const path = [{ depth: -1, untried: starts[Symbol.iterator]() }];

  for (let top = path.at(-1); top; top = path.at(-1)) {
    const step = top.untried.next();
    if (step.done) {
      path.pop();
      if (boundaries.at(-1) !== top.depth) continue;
      boundaries.pop();
      const group = open.splice(top.depth);
      for (const member of group) depthOf.set(member, SETTLED);
      groups.push(group);
      continue;
    }
    const depth = depthOf.get(step.value);
    if (depth === undefined) {
      depthOf.set(step.value, open.length);
      boundaries.push(open.length);
      path.push({ depth: open.length, untried: next(step.value)[Symbol.iterator]() });
      open.push(step.value);
    } else {
      while ((boundaries.at(-1) ?? -1) > depth) boundaries.pop();
    }
  }
  return groups;
}
