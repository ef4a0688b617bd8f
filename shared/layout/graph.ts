/** Two boxes that are linked, each by its index. */
export type Link = readonly [number, number];

export function neighboursOf(count: number, links: readonly Link[]): number[][] {
  const neighbours = Array.from({ length: count }, (): number[] => []);
  for (const [a, b] of links) {
    neighbours[a]?.push(b);
    neighbours[b]?.push(a);
  }
  return neighbours;
}

/** Parallel links pull no harder than one, and their order must not sway the result. */
export function distinctLinks(links: readonly Link[]): Link[] {
  const sorted = links
    .map(([a, b]): Link => (a < b ? [a, b] : [b, a]))
    .sort((p, q) => p[0] - q[0] || p[1] - q[1]);
  return sorted.filter(
    ([a, b], index) => a !== b && (sorted[index - 1]?.[0] !== a || sorted[index - 1]?.[1] !== b),
  );
}

/** How many links each box is from `start`. Unreached boxes are left out. */
export function distancesFrom(start: number, neighbours: readonly number[][]): Map<number, number> {
  const distances = new Map([[start, 0]]);
  for (const [box, distance] of distances) {
    for (const next of neighbours[box] ?? [])
      if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}

export function depthFirstOrder(neighbours: readonly number[][]): number[] {
  const order = new Set<number>();
  const stack = neighbours.map((_, box) => box).reverse();
  for (let box = stack.pop(); box !== undefined; box = stack.pop()) {
    if (order.has(box)) continue;
    order.add(box);
    for (const next of neighbours[box] ?? []) if (!order.has(next)) stack.push(next);
  }
  return [...order];
}
