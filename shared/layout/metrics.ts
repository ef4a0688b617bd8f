// The sizes that the scene draws and the layout leaves room for, in map units.

/** Every frame card has this size, so that renaming one never moves or covers another. */
export const CARD = { width: 168, height: 76 } as const;
/** Between neighbouring cards: room for a barrier's symbol, a vertice or an unexplored conduit. */
export const GAP = { x: 96, y: 84 } as const;
/** A node is the bounds of its frames, with this padding round them and the header on top. */
export const NODE = { padding: 60, header: 44, gap: 140 } as const;
/** The same for a frame that nests others. Its header stands in for its card. */
export const NEST = { padding: 36, header: 56 } as const;
/** Dragged things snap to multiples of this. */
export const SNAP = 4;
