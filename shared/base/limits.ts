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
export const MAX_PICTURES = 500;
/** All of a project's pictures together. In the file they take a third more. */
export const MAX_PICTURES_BYTES = 40 * 1024 * 1024;
/** In pixels. A picture with a longer side is scaled down to this. */
export const MAX_PICTURE_SIDE = 2048;
/** These two are of a picture as it is given, before it is scaled. */
export const MAX_GIVEN_PICTURE_BYTES = 40 * 1024 * 1024;
export const MAX_GIVEN_PICTURE_PIXELS = 64_000_000;
