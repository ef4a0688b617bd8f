export const MAX_FILE_BYTES = 64 * 1024 * 1024;
export const MAX_FRAMES = 50_000;
/** Frames, links and contents together. */
export const MAX_ELEMENTS = 400_000;
export const MAX_NESTING = 32;
/** How far from its container's origin anything may be placed, in map units. */
export const MAX_COORDINATE = 10_000_000;
export const MAX_JSON_DEPTH = 64;
export const MAX_JSON_VALUES = 8_000_000;
export const MAX_REPAIRS = 10_000;
