import { polyline, rule, type Type } from '../paper/page';
import type { Style } from '../paper/style';
import { paragraph, type Strip } from '../paper/typeset';

const SHRINKING = [1, 0.8, 0.62, 0.5];
const LEAST_HEADING = 11;
const MOST_LINES = 4;

/** A long title is set smaller, so that it takes two lines at most while it can. */
export function headingStrips({ fonts }: Style, text: string, type: Type, width: number): Strip[] {
  const room = (index: number): number => width * (index ? 1.8 : 1);
  const whole = fonts.width(text, type);
  const share = SHRINKING.find((each, index) => whole * each <= room(index)) ?? 0.4;
  const fitted = { ...type, size: Math.max(LEAST_HEADING, type.size * share) };
  return paragraph(
    fonts,
    [text],
    whole * share > width * MOST_LINES ? { ...fitted, face: 'bold', size: LEAST_HEADING } : fitted,
    width,
  );
}

/** A heavy rule that ends in a diamond, like a conduit to a vertice. */
export function flourish({ inks }: Style, width: number): Strip {
  const [y, reach] = [4, 3.6];
  const x = width - reach - 0.5;
  const diamond = [
    { x: x - reach, y },
    { x, y: y - reach },
    { x: x + reach, y },
    { x, y: y + reach },
  ];
  return {
    height: 2 * y,
    items: [
      rule(0.8, y, width - 2 * reach - 4, inks.accent, 1.5),
      polyline(diamond, { fill: inks.accent }),
    ],
  };
}
