import { hashText } from '../dice/hash';
import type { Box } from '../geometry/boxes';
import type { Point } from '../geometry/points';

const SHARES = { all: 0.34, large: 0.025 };

/** The void behind a map: faint specks at some of the points of a grid, a few of them larger. */
export function specksIn(area: Box, pitch: number): (Point & { isLarge: boolean })[] {
  const specks: (Point & { isLarge: boolean })[] = [];
  for (let row = Math.ceil(area.y / pitch); row * pitch < area.y + area.height; row++)
    for (let column = Math.ceil(area.x / pitch); column * pitch < area.x + area.width; column++) {
      const chance = hashText(`${column} ${row}`) / 2 ** 32;
      if (chance < SHARES.all)
        specks.push({ x: column * pitch, y: row * pitch, isLarge: chance < SHARES.large });
    }
  return specks;
}
