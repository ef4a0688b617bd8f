import { groupBy } from '../../shared/base/group-by';
import type { Problem } from '../../shared/checks/check';
import { inflate, overlaps, type Box } from '../../shared/geometry/boxes';
import type { Segment } from '../../shared/geometry/lines';
import type { Point } from '../../shared/geometry/points';
import { isA, isIdOf, type ElementId, type FrameId, type NodeId } from '../../shared/model/ids';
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
  /** The names of the characters in each frame. */
  party: ReadonlyMap<FrameId, readonly string[]>;
  editable: boolean;
}

const GLOW_PX = 7;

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
export function light(
  pen: Pen,
  surface: Surface,
  id: ElementId,
  colour: string,
  pixels = GLOW_PX,
): void {
  const depiction = surface.depiction(id);
  if (depiction) paintGlow({ pen, zoom: surface.camera.zoom }, depiction, colour, pixels);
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
  for (const { id } of surface.depictions)
    if (ids.has(id)) light(pen, surface, id, colour, 2 * GLOW_PX);
}

/** A name plate on a box's lower edge, the same size on screen at any zoom. */
function plate(pen: Pen, { camera, palette }: Surface, box: Box, words: string): void {
  pen.save();
  pen.translate(box.x + box.width / 2, box.y + box.height - 12 / camera.zoom);
  pen.scale(1 / camera.zoom, 1 / camera.zoom);
  pen.font = fontOf(12, 'bold');
  const width = pen.measureText(words).width + 18;
  pen.fillStyle = palette.party;
  pen.beginPath();
  pen.roundRect(-width / 2, -3, width, 18, 9);
  pen.fill();
  pen.fillStyle = palette.paper;
  pen.textAlign = 'center';
  pen.fillText(words, 0, 10.3);
  pen.restore();
}

/** Names that would make a longer plate are cut to their initials. */
const LONGEST_PLATE = 22;

function markParty(pen: Pen, surface: Surface, map: AtlasMap, party: Decorations['party']): void {
  const places = groupBy(party, ([frame]) => [
    (surface.showsOverview && nodeOf(map, frame)) || frame,
  ]);
  for (const [place, groups] of places) {
    const box = anchorOf(surface, place);
    if (!box) continue;
    const names = groups.flatMap(([, group]) => group);
    const whole = names.join(', ');
    const initials = names.map(([first]) => first).join(' ');
    light(pen, surface, place, surface.palette.party, 3);
    plate(pen, surface, box, whole.length > LONGEST_PLATE ? initials : whole);
  }
}

export function paintUnder(
  pen: Pen,
  surface: Surface,
  { map, selection, highlight }: Decorations,
): void {
  glow(pen, surface, map, highlight, surface.palette.highlight);
  glow(pen, surface, map, selection, surface.palette.selection);
}

export function paintOver(
  pen: Pen,
  surface: Surface,
  { map, problems, party, editable }: Decorations,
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
  markParty(pen, surface, map, party);
  if (editable && !isFar) markPinned(pen, surface, map);
}
