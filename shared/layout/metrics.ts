// The room that the layout leaves, in map units. Seeds depend on it.

/** Every frame gets this much, whatever its name and size, so that changing those moves nothing. */
export const SEAT = { width: 168, height: 76 } as const;
/** Between neighbouring seats: room for corridors and names. */
export const GAP = { x: 96, y: 84 } as const;
/** A node is the bounds of its frames, with this padding round them and the header on top. */
export const NODE = { padding: 60, header: 44, gap: 140 } as const;
/** The same for a frame that nests others. Its header stands in for its seat. */
export const NEST = { padding: 36, header: 56 } as const;
/** Dragged things snap to multiples of this. */
export const SNAP = 4;
