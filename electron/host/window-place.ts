export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export const SMALLEST = { width: 960, height: 600 };
const USUAL = { width: 1440, height: 900 };

function overlap(a: Area, b: Area): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.max(0, width) * Math.max(0, height);
}

/** Where a window was, moved wholly onto a screen that exists; or centred on the primary one. */
export function placeWindow(last: Area | undefined, primary: Area, screens: Area[]): Area {
  const [own] = last
    ? screens
        .filter((s) => overlap(last, s) > 0)
        .sort((a, b) => overlap(last, b) - overlap(last, a))
    : [];
  const screen = own ?? primary;
  const width = Math.min(Math.max((last ?? USUAL).width, SMALLEST.width), screen.width);
  const height = Math.min(Math.max((last ?? USUAL).height, SMALLEST.height), screen.height);
  const along = (wanted: number | undefined, start: number, room: number): number =>
    own && wanted !== undefined
      ? Math.min(Math.max(wanted, start), start + room)
      : start + Math.round(room / 2);
  return {
    x: along(last?.x, screen.x, screen.width - width),
    y: along(last?.y, screen.y, screen.height - height),
    width,
    height,
  };
}
