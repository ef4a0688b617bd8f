import { groupBy } from '../../base/group-by';
import { create } from '../../model/create';
import type { ElementId, NodeId } from '../../model/ids';
import { allElements, removeElement, type AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { referencesOf } from '../../model/references';
import { readLabel } from '../../outline/read/labels';
import { nameKey, splitNumber } from '../../text/escapes';
import { paragraphs } from '../../text/spacing';
import { regionFromLabel } from '../json-canvas-text';
import type { Shape } from './chart';

const TEXTS = ['readAloud', 'notes', 'rumour', 'intrusions'] as const;
/** Classes that mean something on a map, or to Obsidian. Any other is kept as a note. */
const MEANINGS =
  /^(?:entry|entrance|start|goal|hidden|secret|real|vertice|unexplored|internal-link)$/i;

export function hasClass({ classes }: Shape, ...names: string[]): boolean {
  return [...classes].some((name) => names.includes(name.toLowerCase()));
}

/** The first line of its label, or else its id. All else that it says is notes. */
export function wordsOf({ id, label, notes, classes }: Shape): { title: string; notes: string } {
  const bare = id.startsWith('\n') ? '' : id.replaceAll('_', ' ').trim();
  const [title = '', ...more] = (label || bare).split('\n');
  const others = [...classes].filter((name) => !MEANINGS.test(name)).join(', ');
  return { title, notes: paragraphs([more.join('\n'), ...notes, others && `Marked: ${others}`]) };
}

const bareNumberOf = (name: string): number =>
  Number(/^(?:(?:room|area) )?#?(\d{1,6})$/i.exec(name)?.[1]);

/** What a box may know a room by. */
export function keysOfRoom(name: string, number: number | undefined): string[] {
  const numbered = `#${number} ${bareNumberOf(name) === number ? '' : nameKey(name)}`;
  return [nameKey(name), `#${number}`, numbered];
}

/** The surest first: its name, its number and name, or the number of a room that has no more. */
export function keysOfBox(box: Shape): string[] {
  const { title } = wordsOf(box);
  // As a heading of the same words would be read.
  const label = readLabel(title);
  const name = nameKey(label?.name ?? '');
  return [
    nameKey(title),
    ...(label ? [`#${label.number} ${name}`] : []),
    ...(label?.isSure ? [name, `#${label.number} `] : []),
    ...(bareNumberOf(title) ? [`#${bareNumberOf(title)}`] : []),
  ];
}

/** Appends without copying, since one frame may be added to many times. */
export function addNotes(owner: { notes: string }, notes: string): void {
  if (notes) owner.notes += (owner.notes ? '\n\n' : '') + notes;
}

/** Finds or makes the nodes and frames of charts, on a map that a note's prose may have begun. */
export class Places {
  /** Nodes that were made here with no level. */
  unlevelled = 0;
  readonly #map: AtlasMap;
  readonly #level: number;
  /** Those of the note and of earlier charts. Two boxes of one chart are two frames, even with one name. */
  readonly #frames = new Map<string, Frame[]>();
  readonly #nodes = new Map<string, MapNode>();
  readonly #numbers = new Set<string>();
  readonly #inUse: Set<ElementId>;
  readonly #left = new Set<NodeId>();
  readonly #firstFrames = new Map<NodeId | undefined, Frame>();
  readonly #unnumbered: Frame[] = [];
  #taken = new Set<Frame>();

  constructor(map: AtlasMap, level: number) {
    [this.#map, this.#level] = [map, level];
    // What a frame holds can go with it to another node. Its barriers and nested frames cannot.
    const ties = allElements(map).flatMap((element) => {
      const isTie = element.id in map.barriers || element.id in map.frames;
      const targets = referencesOf(element).map(({ target }) => target);
      return targets.filter((target) => isTie || target in map.nodes);
    });
    this.#inUse = new Set(ties);
    for (const node of Object.values(map.nodes).reverse())
      this.#nodes.set(nameKey(node.name), node);
    for (const frame of Object.values(map.frames)) {
      this.#numbers.add(`${frame.node} ${frame.number}`);
      this.#taken.add(frame);
    }
    this.endChart();
  }

  /** Lets the next chart name the frames of this one. */
  endChart(): void {
    for (const frame of this.#taken) {
      if (!this.#firstFrames.has(frame.node)) this.#firstFrames.set(frame.node, frame);
      for (const key of keysOfRoom(frame.name, frame.number))
        if (!this.#frames.get(key)?.push(frame)) this.#frames.set(key, [frame]);
    }
    this.#taken = new Set();
  }

  nodeNamed(name: string): MapNode | undefined {
    return this.#nodes.get(nameKey(name));
  }

  newNode(name: string, level?: number): MapNode {
    if (level === undefined) this.unlevelled++;
    return create(this.#map, 'nodes', { name, level: level ?? this.#level });
  }

  /** The node of that name, made if need be. */
  node(name: string): MapNode {
    const node = this.nodeNamed(name) ?? this.newNode(name);
    this.#nodes.set(nameKey(name), node);
    return node;
  }

  /** The nodes of a chart's subgraphs. Those round a subgraph give it its group label. */
  nodesOf(groups: readonly Shape[]): Map<Shape, MapNode> {
    const nodes = new Map<Shape, MapNode>();
    for (const group of groups) {
      const { title, notes } = wordsOf(group);
      const { level, ...said } = regionFromLabel(title.replaceAll('\\', '\\\\'));
      const name = level === undefined ? title : said.name;
      const real = hasClass(group, 'real');
      const node = this.nodeNamed(name) ?? this.newNode(name, real ? this.#level : level);
      if (level !== undefined) node.level = level;
      node.real ||= real;
      node.hidden ||= hasClass(group, 'hidden', 'secret');
      addNotes(node, notes);
      nodes.set(group, node);
    }
    for (const node of nodes.values()) if (node.name) this.#nodes.set(nameKey(node.name), node);
    return nodes;
  }

  /** The frame that the note, or an earlier chart, has for a box: by its name, or by a bare number. */
  known(box: Shape, node?: MapNode): Frame | undefined {
    const { title } = wordsOf(box);
    const split = splitNumber(title);
    const found =
      keysOfBox(box)
        .map((key) => this.#frames.get(key))
        .find(Boolean) ?? [];
    const near = found.slice(0, 100);
    const frame = near.find((each) => each.node === node?.id) ?? near[0];
    if (frame) return frame;
    const named = this.nodeNamed(split?.name ?? title);
    return named && this.#firstFrames.get(named.id);
  }

  /** Makes a box's frame, or adds what the box says to the one that is known. */
  frame(
    box: Shape,
    known: Frame | undefined,
    drawnIn: MapNode | undefined,
    home: () => MapNode,
  ): Frame {
    const { title, notes } = wordsOf(box);
    const frame = known ?? this.#newFrame(box, title, drawnIn ?? home());
    if (known && bareNumberOf(known.name)) known.name = splitNumber(title)?.name ?? known.name;
    if (drawnIn && frame.node !== drawnIn.id) this.#move(frame, drawnIn);
    frame.entry ||= hasClass(box, 'entry', 'entrance', 'start');
    frame.goal ||= hasClass(box, 'goal');
    frame.hidden ||= hasClass(box, 'hidden', 'secret');
    addNotes(frame, notes);
    return frame;
  }

  #newFrame({ id }: Shape, title: string, node: MapNode): Frame {
    const split = splitNumber(title);
    const last = node.lastFrameNumber;
    const frame = create(this.#map, 'frames', { node: node.id, name: title });
    node.lastFrameNumber = last;
    const number =
      split?.number ?? (bareNumberOf(title) || Number(/^[1-9]\d{0,5}$/.exec(id)?.[0]) || undefined);
    if (this.#claim(frame, node, number) && split) frame.name = split.name;
    this.#takeOver(frame, this.nodeNamed(frame.name));
    this.#taken.add(frame);
    return frame;
  }

  #claim(frame: Frame, node: MapNode, number: number | undefined): boolean {
    const key = `${node.id} ${number}`;
    const isFree = number !== undefined && !this.#numbers.has(key);
    frame.number = isFree ? number : 0;
    if (isFree) this.#numbers.add(key);
    else this.#unnumbered.push(frame);
    node.lastFrameNumber = Math.max(node.lastFrameNumber, frame.number);
    return isFree;
  }

  /** A heading with nothing under it but prose was read as a node. The chart shows that it is a room. */
  #takeOver(frame: Frame, node: MapNode | undefined): void {
    if (!node || node.id === frame.node || this.#inUse.has(node.id)) return;
    for (const field of TEXTS) [frame[field], node[field]] = [node[field], ''];
    frame.hidden = node.hidden;
    if (node.level !== this.#level) frame.level = node.level;
    this.#left.add(node.id);
  }

  #move(frame: Frame, node: MapNode): void {
    if (this.#inUse.has(frame.id) || frame.parent) return;
    if (frame.node) this.#left.add(frame.node);
    frame.node = node.id;
    this.#claim(frame, node, frame.number || undefined);
  }

  /** From now on a barrier may hold it in its node. */
  pin(frame: Frame): void {
    this.#inUse.add(frame.id);
  }

  /** Numbers the frames that have no number, and removes the nodes that the charts left with nothing. */
  finish(): void {
    const map = this.#map;
    for (const frame of this.#unnumbered) {
      const node = frame.node && map.nodes[frame.node];
      if (node) frame.number ||= ++node.lastFrameNumber;
    }
    if (this.#left.size === 0) return;
    const users = groupBy(allElements(map), (each) =>
      referencesOf(each).map(({ target }) => target),
    );
    for (const id of this.#left) {
      const node = map.nodes[id];
      if (!node || users.has(id)) continue;
      const words = [...TEXTS, 'hearsay', 'oddities', 'theme', 'voice', 'group'] as const;
      if (words.some((field) => node[field]) || node.qualities.length > 0) continue;
      const isNamedElsewhere = node.name === map.title || this.#frames.has(nameKey(node.name));
      if (isNamedElsewhere) removeElement(map, id);
    }
  }
}
