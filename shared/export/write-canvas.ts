import { centreOf, type Box } from '../geometry/boxes';
import { boxesOf, worldPosition, type BoxId } from '../layout/extents';
import { CARD } from '../layout/metrics';
import { placeAtEnd, type Barrier, type Conduit } from '../model/links';
import { descendantsOf, nodesInOrder } from '../model/lookup';
import type { AtlasMap } from '../model/map';
import type { Frame } from '../model/places';
import { escapeText, oneLine } from '../outline/write/escape';
import { writtenFromFirstEnd } from '../outline/write/links';
import { sectionsOf, type Section } from '../outline/write/sections';
import { isEntryFrame } from '../rules/entry-frames';
import { frameLevel, writeDifficulty } from '../rules/levels';
import { isOneWay } from '../rules/transit';
import { writeCount } from '../rules/wording';
import type { PlayerView } from '../views/player-view-types';
import { subjectOf, type Subject } from '../views/subject';

/** A canvas card holds a frame's text as well as its name, so everything is drawn larger. */
const SCALE = 2.5;
/** Two of the format's preset colours. */
const [GREEN, PURPLE] = ['4', '6'];

interface Edge {
  id: string;
  from: BoxId;
  to: BoxId;
  words: (string | false)[];
  oneWay: boolean;
  color?: string;
}

function scaled({ x, y, width, height }: Box): Box {
  const at = (value: number): number => Math.round(value * SCALE) + 0;
  return { x: at(x), y: at(y), width: at(width), height: at(height) };
}

function cardText({ map, forGm }: Subject, frame: Frame, section: Section | undefined): string {
  const stack = writeCount(frame);
  const facts = [
    `Frame ${frame.number}`,
    forGm && `level ${writeDifficulty(frameLevel(map, frame.id))}`,
    stack && `×${escapeText(stack)}`,
    isEntryFrame(map, frame.id) && 'entry',
    frame.lock && 'locked',
    ...(['goal', 'hidden', 'transparent'] as const).filter((mark) => frame[mark]),
  ];
  const heading = `### ${escapeText(frame.name).replaceAll('#', '\\#')}`;
  const body = (section?.body ?? []).map(({ text }) => text);
  return [heading, facts.filter(Boolean).join(' · '), ...body].join('\n');
}

function barrierEdge({ id, from, to, name, state, level, hidden, oneWay }: Barrier): Edge {
  const words = [name, state !== 'closed' && state, level !== undefined && `level ${level}`];
  return { id, from, to, oneWay, words: [...words, hidden && 'hidden'] };
}

function conduitEdges(conduit: Conduit): Edge[] {
  const { id, name, hidden, ends } = writtenFromFirstEnd(conduit);
  const [from, ...others] = ends.flatMap((end) => placeAtEnd(end) ?? []);
  const words = [name || 'conduit', ends.some(({ lock }) => lock) && 'locked', hidden && 'hidden'];
  const oneWay = isOneWay(conduit);
  return from
    ? others.map((to, index) => ({ id: `${id}_${index}`, from, to, words, oneWay, color: PURPLE }))
    : [];
}

function sideFacing(near: Box | undefined, far: Box | undefined): string | undefined {
  if (!near || !far) return undefined;
  const [a, b] = [centreOf(near), centreOf(far)];
  const isAcross = Math.abs(b.x - a.x) / near.width > Math.abs(b.y - a.y) / near.height;
  return isAcross ? (b.x > a.x ? 'right' : 'left') : b.y > a.y ? 'bottom' : 'top';
}

/** A map as JSON Canvas: a group for each node, a card for each frame, an edge for each link. */
export function writeCanvas(source: AtlasMap | PlayerView): { text: string; notes: string[] } {
  const subject = subjectOf(source);
  const { map, forGm } = subject;
  const nodes = nodesInOrder(map);
  // Each frame comes before those nested in it, which are then drawn on top.
  const frames = [...nodes, undefined].flatMap((node) => descendantsOf(map, node?.id));
  const boxes = boxesOf([...nodes, ...frames]);
  const boxOf = (id: BoxId): Box => scaled(boxes.get(id) ?? { x: 0, y: 0, ...CARD });
  const sections = new Map(
    sectionsOf(subject)
      .toReversed()
      .map((section) => [section.heading.makes, section]),
  );

  const groups = nodes.map(({ id, name, level }) => {
    const label = oneLine(forGm ? `${name} (level ${level})` : name);
    return { id, type: 'group', ...boxOf(id), label };
  });
  const cards = frames.map((frame) => ({
    id: frame.id,
    type: 'text',
    ...boxOf(frame.id),
    color: isEntryFrame(map, frame.id) ? GREEN : undefined,
    text: cardText(subject, frame, sections.get(frame.id)),
  }));
  const captions = Object.values(map.captions).map(({ id, text }) => {
    const { x, y } = worldPosition(map, id);
    const box = { x: x - CARD.width / 2, y: y - 12, width: CARD.width, height: 24 };
    return { id, type: 'text', ...scaled(box), text: escapeText(text) };
  });
  const links = [
    ...Object.values(map.barriers).map(barrierEdge),
    ...Object.values(map.conduits).flatMap(conduitEdges),
  ];
  const edges = links.map(({ id, from, to, words, oneWay, color }) => ({
    id,
    fromNode: from,
    fromSide: sideFacing(boxes.get(from), boxes.get(to)),
    toNode: to,
    toSide: sideFacing(boxes.get(to), boxes.get(from)),
    toEnd: oneWay ? 'arrow' : 'none',
    color,
    label: oneLine([...words, oneWay && 'one-way'].filter(Boolean).join(', ')) || undefined,
  }));

  const hasMore = [undefined, ...nodes.map(({ id }) => id)].some(
    (id) => sections.get(id)?.body.length,
  );
  return {
    text: `${JSON.stringify({ nodes: [...groups, ...cards, ...captions], edges }, null, '\t')}\n`,
    notes: hasMore
      ? ['A canvas has no place for the text of the adventure or of its nodes. Markdown keeps it.']
      : [],
  };
}
