import type { Heading } from '../../outline/read/headings';
import type { Chart } from '../diagram/chart';
import type { HeadedChart } from '../diagram/draw-charts';
import { keysOfBox, keysOfRoom } from '../diagram/places';
import type { Note } from './note';

const keysOf = ({ name, label }: Heading): string[] => keysOfRoom(name, label?.number);

/**
 * The charts that draw two or more of the folder's rooms. Others are of its people or its plot.
 * A note that draws rooms and is none of them becomes a chapter.
 */
export function mapsAmong(charts: ReadonlyMap<Note, Chart[]>, notes: Note[]): HeadedChart[] {
  const headings = notes.flatMap(({ heading, inner }) => [heading, ...inner]);
  const rooms = new Set(headings.filter(({ role }) => role === 'frame').flatMap(keysOf));
  return [...charts].flatMap(([{ heading }, own]) => {
    const boxesOf = (chart: Chart): string[][] => [...chart.boxes.values()].map(keysOfBox);
    const maps = own.filter(
      (chart) => boxesOf(chart).filter((keys) => keys.some((key) => rooms.has(key))).length > 1,
    );
    const drawn = new Set(maps.flatMap(boxesOf).flat());
    const isRoom = Boolean(heading.label) || keysOf(heading).some((key) => drawn.has(key));
    if (maps.length > 0 && heading.role === 'frame' && !isRoom) heading.role = 'chapter';
    const node = heading.role === 'node' ? heading : heading.parent;
    return maps.map((chart) => ({ chart, heading: node?.name }));
  });
}
