import type { Problem } from '../../shared/checks/check';
import { inflate, overlaps, type Box } from '../../shared/geometry/boxes';
import type { Segment } from '../../shared/geometry/lines';
import type { Point } from '../../shared/geometry/points';
import { isA, isIdOf, type ElementId, type NodeId } from '../../shared/model/ids';
import { findElement, isThing, type AtlasMap } from '../../shared/model/map';
import { fontOf, type Pen } from './paint';
import { paintGlow } from './paint-scene';
import { anchorOf, HANDLE_PX, labelBoxOf } from './probe';
import type { Surface } from './surface';

/** What is marked on top of the map. */
export interface Decorations {
  map: AtlasMap;
  selection: ReadonlySet<ElementId>;
  highlight: ReadonlySet<ElementId>;
  problems: ReadonlyMap<ElementId, readonly Problem[]>;
  /** The links after which a party may no longer be able to finish. */
  traps: ReadonlySet<ElementId>;
  /** The frames that have someone in them. */
  party: ReadonlySet<ElementId>;
  editable: boolean;
}

const GLOW_PX = 6;

export function outline(pen: Pen, { camera }: Surface, box: Box | undefined, colour: string): void {
  if (!box) return;
  const { x, y, width, height } = inflate(box, 2.5 / camera.zoom);
  pen.strokeStyle = colour;
  pen.lineWidth = 4 / camera.zoom;
  pen.setLineDash([]);
  pen.beginPath();
  pen.roundRect(x, y, width, height, Math.max(11, 6 / camera.zoom));
  pen.stroke();
}

/** A glow round a place or along a link. */
export function light(pen: Pen, surface: Surface, id: ElementId, colour: string): void {
  const depiction = surface.depiction(id);
  if (depiction) paintGlow({ pen, zoom: surface.camera.zoom }, depiction, colour, GLOW_PX);
  else if (surface.showsOverview) outline(pen, surface, anchorOf(surface, id), colour);
}

export function strokeGuide(
  pen: Pen,
  { camera, palette }: Surface,
  [from, to]: Segment,
  width = 1,
): void {
  pen.strokeStyle = palette.handle;
  pen.lineWidth = width / camera.zoom;
  pen.setLineDash([6 / camera.zoom, 4 / camera.zoom]);
  pen.beginPath();
  pen.moveTo(from.x, from.y);
  pen.lineTo(to.x, to.y);
  pen.stroke();
}

export function badge(
  pen: Pen,
  { camera, palette }: Surface,
  at: Point,
  colour: string,
  sign: string,
  radius = HANDLE_PX,
): void {
  pen.fillStyle = colour;
  pen.strokeStyle = palette.paper;
  pen.lineWidth = 1.5 / camera.zoom;
  pen.setLineDash([]);
  pen.beginPath();
  pen.arc(at.x, at.y, radius / camera.zoom, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
  pen.fillStyle = palette.paper;
  pen.font = fontOf(12 / camera.zoom, 'bold');
  pen.textAlign = 'center';
  pen.fillText(sign, at.x, at.y + 4.3 / camera.zoom);
}

/** A drawing pin, a unit across each way from its middle. */
const PIN = 'M-.45-.9h.9v.2l-.15.1v.5l.4.35v.15h-.6v.6h-.2v-.6h-.6v-.15l.4-.35v-.5l-.15-.1z';

/** What the editor's marks stand at the corners of. An island's own corners are out at sea, so that is its title. */
function markedBoxOf(surface: Surface, id: ElementId): Box | undefined {
  return (isIdOf('nodes', id) && labelBoxOf(surface, id)) || anchorOf(surface, id);
}

function markPinned(pen: Pen, surface: Surface, map: AtlasMap): void {
  const scale = (HANDLE_PX - 2) / surface.camera.zoom;
  for (const { id } of surface.depictions) {
    const element = findElement(map, id);
    const box = isThing(element) && element.pinned && markedBoxOf(surface, id);
    if (!box) continue;
    const at = { x: box.x, y: box.y + box.height };
    badge(pen, surface, at, surface.palette.muted, '');
    pen.save();
    pen.translate(at.x, at.y);
    pen.scale(scale, scale);
    pen.fill(new Path2D(PIN));
    pen.restore();
  }
}

/** A no-entry sign, since the triangle is a hazard's. It keeps to the side away from a problem's flag. */
function markTraps(pen: Pen, surface: Surface, traps: ReadonlySet<ElementId>): void {
  const radius = HANDLE_PX / surface.camera.zoom;
  for (const { key, id } of traps.size > 0 ? surface.depictions : []) {
    const box = key === id && traps.has(id) && anchorOf(surface, id);
    if (!box) continue;
    const [x, y] = [box.x - 1.6 * radius, box.y - 1.6 * radius];
    badge(pen, surface, { x, y }, surface.palette.danger, '');
    pen.fillRect(x - 0.6 * radius, y - 0.17 * radius, 1.2 * radius, 0.34 * radius);
  }
}

function nodeOf(map: AtlasMap, id: ElementId): NodeId | undefined {
  const element = findElement(map, id);
  if (isA(element, 'frames')) return element.node;
  return isA(element, 'nodes') ? element.id : undefined;
}

/** From far out, a node stands for its frames. */
function boxesFor(surface: Surface, map: AtlasMap, ids: Iterable<ElementId>): Box[] {
  const nodes = new Set([...ids].map((id) => nodeOf(map, id)));
  return surface.backdrop.overview.nodes
    .filter(({ id, box }) => id && nodes.has(id) && overlaps(box, surface.area))
    .map(({ box }) => box);
}

function glow(
  pen: Pen,
  surface: Surface,
  map: AtlasMap,
  ids: ReadonlySet<ElementId>,
  colour: string,
): void {
  if (ids.size === 0) return;
  if (surface.showsOverview)
    for (const box of boxesFor(surface, map, ids)) outline(pen, surface, box, colour);
  for (const { key, id } of surface.depictions)
    if (key === id && ids.has(id)) light(pen, surface, id, colour);
}

export function paintUnder(
  pen: Pen,
  surface: Surface,
  { map, selection, highlight, party }: Decorations,
): void {
  glow(pen, surface, map, party, surface.palette.presence);
  glow(pen, surface, map, highlight, surface.palette.highlight);
  glow(pen, surface, map, selection, surface.palette.selection);
}

export function paintOver(
  pen: Pen,
  surface: Surface,
  { map, problems, traps, editable }: Decorations,
): void {
  const { palette, isFar, showsOverview } = surface;
  const aside = 3 / surface.camera.zoom;
  const flag = ({ x, y, width }: Box, colour: string): void =>
    badge(pen, surface, { x: x + width + aside, y: y - aside }, colour, '!', HANDLE_PX - 1);
  if (showsOverview)
    for (const box of boxesFor(surface, map, problems.keys()).slice(0, 200))
      flag(box, palette.warning);
  for (const { id } of problems.size > 0 ? surface.depictions : []) {
    const [worst] = problems.get(id) ?? [];
    const box = worst && markedBoxOf(surface, id);
    if (box) flag(box, worst.severity === 'error' ? palette.danger : palette.warning);
  }
  if (!isFar) markTraps(pen, surface, traps);
  if (editable && !isFar) markPinned(pen, surface, map);
}
