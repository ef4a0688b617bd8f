/** All that can be got to from the starts, nearest first. */
export function spread<T>(starts: Iterable<T>, next: (from: T) => Iterable<T>): Set<T> {
  const seen = new Set(starts);
  // A Set's iterator goes on to what is added meanwhile, so it is its own queue.
  for (const from of seen) for (const to of next(from)) seen.add(to);
  return seen;
}

/** Splits the members into groups that hang together. `neighbours` must be symmetric. */
export function clusters<T extends { index: number }>(
  members: Iterable<T>,
  neighbours: (of: T) => T[],
): T[][] {
  const all = [...members];
  // Flags, since a Set of tens of thousands outgrows the processor's cache.
  const ungrouped = new Uint8Array(all.reduce((size, { index }) => Math.max(size, index + 1), 0));
  for (const { index } of all) ungrouped[index] = 1;
  const take = ({ index }: T): boolean => {
    if (!ungrouped[index]) return false;
    ungrouped[index] = 0;
    return true;
  };
  const groups: T[][] = [];
  for (const first of all) {
    if (!take(first)) continue;
    const group = [first];
    for (const from of group) for (const to of neighbours(from)) if (take(to)) group.push(to);
    groups.push(group);
  }
  return groups;
}

/**
 * Looks up the circuit of anything that the starts lead to: the group in which each member leads to
 * every other. This is Gabow's algorithm, with its own stack so that a long chain cannot overflow.
 */
export function circuits<T extends { index: number }>(
  starts: readonly T[],
  next: (from: T) => readonly T[],
  /** Above every index. Arrays that are filled out of order are slow unless they are made this long. */
  size = starts.length,
): (member: T) => T[] | undefined {
  const circuitAt = new Array<T[] | undefined>(size);
  const depthAt = new Array<number | undefined>(size);
  const open: T[] = [];
  const boundaries: number[] = [];
  const path = [{ depth: -1, members: starts, tried: 0 }];

  for (let top = path.at(-1); top; top = path.at(-1)) {
    const member = top.members[top.tried++];
    if (!member) {
      path.pop();
      if (boundaries.at(-1) !== top.depth) continue;
      boundaries.pop();
      const circuit = open.splice(top.depth);
      for (const { index } of circuit) circuitAt[index] = circuit;
      continue;
    }
    const depth = depthAt[member.index];
    if (depth === undefined) {
      depthAt[member.index] = open.length;
      boundaries.push(open.length);
      path.push({ depth: open.length, members: next(member), tried: 0 });
      open.push(member);
    } else if (!circuitAt[member.index]) {
      while ((boundaries.at(-1) ?? -1) > depth) boundaries.pop();
    }
  }
  return ({ index }) => circuitAt[index];
}
