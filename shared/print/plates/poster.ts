import { fail, ok, type Result } from '../../base/result';
import { shifted, type Box, type Size } from '../../geometry/boxes';
import { SpatialIndex } from '../../geometry/spatial-index';
import { titleOf } from '../../model/map';
import type { Depiction } from '../../scene/marks';
import { inDrawingOrder } from '../../scene/scene';
import { mapStyle } from '../../scene/styles';
import { LINE_HEIGHT, wrapText } from '../../text/measure';
import { counted } from '../../text/wording';
import type { Part, Publication } from '../manuscript';
import { drawingOf } from '../paper/drawing';
import { itemsOfMark } from '../paper/marks';
import {
  placed,
  polyline,
  rectangle,
  textAt,
  type Item,
  type Page,
  type Type,
} from '../paper/page';
import type { Press } from '../paper/press';
import { MARGIN } from '../paper/style';
import { shortened, space, stacked, widthOf } from '../paper/strip';
import { crowdingNotes, LEAST_SCALE as SCALE, type Plate } from './plate';
import { papersOf, sheetFoot, sheetHead, wholePlate } from './sheet';
import { tileItems } from './tile';

/** As large as a frame's name, so that every name is whole on some tile. */
const OVERLAP = { x: 104, y: 36 };
const FOOT = 22;
const MOST_TILES = 5000;
const TICK = 9;
const PLAN = 'Assembly plan';

interface Tiling {
  paper: Size;
  /** The part of a page that shows the map, in points. */
  window: Size;
  columns: number;
  rows: number;
}

interface Tile {
  column: number;
  row: number;
  /** In map units. */
  area: Box;
  items: Item[];
}

function tilingOn(paper: Size, { bounds }: Plate): Tiling {
  const window = { width: paper.width - 2 * MARGIN, height: paper.height - 2 * MARGIN - FOOT };
  const count = (length: number, seen: number, overlap: number): number =>
    Math.max(1, Math.ceil((length * SCALE - overlap) / (seen - overlap)));
  return {
    paper,
    window,
    columns: count(bounds.width, window.width, OVERLAP.x),
    rows: count(bounds.height, window.height, OVERLAP.y),
  };
}

/** `A1`, `B1` and so on, as in a spreadsheet. */
function nameOfTile({ column, row }: Pick<Tile, 'column' | 'row'>): string {
  const letters = (index: number): string =>
    index < 0 ? '' : letters(Math.floor(index / 26) - 1) + String.fromCharCode(65 + (index % 26));
  return `${letters(column)}${row + 1}`;
}

function extentOf({ window, columns, rows }: Tiling, { bounds }: Plate): Box {
  const width = (columns * (window.width - OVERLAP.x) + OVERLAP.x) / SCALE;
  const height = (rows * (window.height - OVERLAP.y) + OVERLAP.y) / SCALE;
  return {
    x: bounds.x - (width - bounds.width) / 2,
    y: bounds.y - (height - bounds.height) / 2,
    width,
    height,
  };
}

function tilesOf({ style }: Press, plate: Plate, tiling: Tiling): Tile[] {
  const { window, columns, rows } = tiling;
  const index = new SpatialIndex<Depiction>();
  for (const depiction of plate.depictions) index.add(depiction.bounds, depiction);
  const first = {
    ...extentOf(tiling, plate),
    width: window.width / SCALE,
    height: window.height / SCALE,
  };
  return Array.from({ length: columns * rows }, (_, place): Tile => {
    const [column, row] = [place % columns, Math.floor(place / columns)];
    const area = shifted(first, {
      x: (column * (window.width - OVERLAP.x)) / SCALE,
      y: (row * (window.height - OVERLAP.y)) / SCALE,
    });
    return { column, row, area, items: tileItems(style, inDrawingOrder(index.within(area)), area) };
  }).filter(({ items }) => items.length);
}

/** Crop marks at the corners, and marks where the edges of the next tiles fall. */
function registerMarks(
  { window, columns, rows }: Tiling,
  { column, row }: Tile,
  stroke: string,
): Item[] {
  const xs = [0, window.width, ...(column < columns - 1 ? [window.width - OVERLAP.x] : [])];
  const ys = [0, window.height, ...(row < rows - 1 ? [window.height - OVERLAP.y] : [])];
  const paint = { stroke, weight: 0.5 };
  return [
    ...xs.flatMap((x) =>
      [-2 - TICK, window.height + 2].map((y) =>
        polyline(
          [
            { x, y },
            { x, y: y + TICK },
          ],
          paint,
        ),
      ),
    ),
    ...ys.flatMap((y) =>
      [-2 - TICK, window.width + 2].map((x) =>
        polyline(
          [
            { x, y },
            { x: x + TICK, y },
          ],
          paint,
        ),
      ),
    ),
  ];
}

function tilePage(
  { style: { inks, look }, map, imprint }: Press,
  tiling: Tiling,
  tile: Tile,
  page: number,
): Page {
  const { window, paper } = tiling;
  const { area, items } = tile;
  const name = `Tile ${nameOfTile(tile)}`;
  const quiet: Type = { face: 'regular', size: 9, colour: inks.muted };
  const baseline = window.height + FOOT - 1;
  const content: Item[] = [
    rectangle(
      { x: 0, y: 0, ...window },
      { fill: look.inks.paper, stroke: inks.rule, weight: 0.3, dash: [1, 3] },
    ),
    { ...placed(items, -area.x * SCALE, -area.y * SCALE, SCALE), clip: area },
    ...registerMarks(tiling, tile, inks.text),
    textAt(
      shortened(`${titleOf(map)}  ·  ${imprint}`, quiet, window.width - 130),
      4,
      baseline,
      quiet,
    ),
    textAt(
      `${name}  ·  ${page}`,
      window.width - 4,
      baseline,
      { ...quiet, face: 'bold', colour: inks.text },
      1,
    ),
  ];
  return { ...paper, items: [placed(content, MARGIN, MARGIN)] };
}

/** The whole map in outline, under the tiles and their names. */
function planPage(chosen: Press, plate: Plate, tiling: Tiling, tiles: Tile[]): Page {
  // The plan is for working from, so it is in ink whatever the style of the tiles.
  const press = { ...chosen, style: { ...chosen.style, look: mapStyle('ink', false) } };
  const { inks, look, emblems } = press.style;
  const body: Type = { face: 'regular', size: 9, colour: inks.text };
  const strong: Type = { ...body, face: 'bold', size: 10.5 };
  const { paper, window, columns, rows } = tiling;
  const gaps = tiles.length < columns * rows ? ' Tiles that would be blank are left out.' : '';
  const steps = `${counted(tiles.length, 'tile')}, ${columns} across and ${rows} down. Print at actual size. Trim the top and left of each tile along the dotted line. Lay it over its neighbours with those edges on their inner marks, working from the top left.${gaps}`;
  const head = stacked([
    sheetHead(press, window.width),
    { height: 16, items: [textAt(PLAN, 0, 10, strong)] },
    ...wrapText(steps, { width: window.width, lines: Infinity }, (line) => widthOf(line, body)).map(
      (line) => ({ height: body.size * LINE_HEIGHT, items: [textAt(line, 0, body.size, body)] }),
    ),
    space(12),
  ]);
  const foot = sheetFoot(press, plate, window.width);
  const height = paper.height - 2 * MARGIN - head.height - foot.height;
  const extent = extentOf(tiling, plate);
  const scale = Math.min(window.width / extent.width, height / extent.height);
  const corner = {
    x: (window.width - extent.width * scale) / 2 - extent.x * scale,
    y: head.height + (height - extent.height * scale) / 2 - extent.y * scale,
  };
  const faint = { ...look.inks, shore: inks.rule, rim: inks.rule, conduit: inks.rule };
  const outlines = plate.depictions.flatMap(({ kind, body }) =>
    kind === 'node' ? body.slice(-1) : body,
  );
  const grid = tiles.flatMap((tile): Item[] => {
    const box = shifted(
      {
        x: tile.area.x * scale,
        y: tile.area.y * scale,
        width: tile.area.width * scale,
        height: tile.area.height * scale,
      },
      corner,
    );
    const name = nameOfTile(tile);
    const tag = { x: box.x, y: box.y, width: widthOf(name, strong) + 8, height: 16 };
    const label =
      box.width * 0.8 > tag.width && box.height * 0.8 > tag.height
        ? [
            rectangle(tag, { fill: inks.paper, stroke: inks.accent, weight: 0.6 }),
            textAt(name, box.x + 4, box.y + 12, strong),
          ]
        : [];
    return [
      rectangle(box, { stroke: inks.accent, weight: 0.6 }),
      ...label,
      { kind: 'link', box, to: name },
    ];
  });
  const items = [
    ...head.items,
    placed(
      outlines.flatMap((mark) => itemsOfMark(mark, faint, emblems)),
      corner.x,
      corner.y,
      scale,
    ),
    ...grid,
    placed(foot.items, 0, head.height + height),
  ];
  return {
    ...paper,
    items: [placed(items, MARGIN, MARGIN)],
  };
}

/** An assembly plan, then the map at a legible size over as few tiles as will hold it. */
export function posterOf(press: Press): Result<Publication> {
  const plate = wholePlate(press);
  const countOf = ({ columns, rows }: Tiling): number => columns * rows;
  const tiling = papersOf(press)
    .map((paper) => tilingOn(paper, plate))
    .reduce((best, other) => (countOf(other) < countOf(best) ? other : best));
  if (countOf(tiling) > MOST_TILES) {
    return fail(
      `This poster would be ${tiling.columns} tiles across and ${tiling.rows} down, and the most is ${MOST_TILES} in all. Choose fewer nodes, move them closer, or print the booklet.`,
    );
  }
  const tiles = tilesOf(press, plate, tiling);
  const partOf = (page: Page, anchor: string, title: string): Part => ({
    kind: 'plate',
    drawing: drawingOf(press.portfolio, page, title),
    heading: { anchor, title },
  });
  const parts = [
    partOf(planPage(press, plate, tiling, tiles), 'plan', PLAN),
    ...tiles.map((tile, index) =>
      partOf(
        tilePage(press, tiling, tile, index + 2),
        nameOfTile(tile),
        `Tile ${nameOfTile(tile)}`,
      ),
    ),
  ];
  return ok({ parts, notes: crowdingNotes([plate]) });
}
