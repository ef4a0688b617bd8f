import type { Box } from '../geometry/boxes';
import type { CaptionId, ElementId, FrameId, NodeId, PlaceId } from '../model/ids';
import type { SymbolName } from './symbol-names';

// What there is to draw, for the GM or for players. Plain data with world boxes, and no rules left.

export type Dash = 'solid' | 'dashed' | 'dotted';

interface Place {
  box: Box;
  name: string;
  /** Absent for players. */
  level: number | undefined;
  /** Dashed where hidden, dotted where rumoured. */
  dash: Dash;
  symbols: SymbolName[];
}

export interface ViewNode extends Place {
  kind: 'node';
  id: NodeId;
  ancientLayer: boolean;
}

export interface ViewFrame extends Place {
  kind: 'frame';
  id: FrameId;
  node: NodeId | undefined;
  /** The frames it is nested in, innermost first. */
  ancestors: FrameId[];
  nests: boolean;
  number: number;
  levelIsOwn: boolean;
  entry: boolean;
  /** `×40` or `×hundreds`; empty for a single frame. */
  stack: string;
  /** A ruleset's few words, on the card's lower edge. */
  badge: string;
}

/** A small label on a line or at its tip: a row of symbols and levels, with words below. */
export interface Tag {
  symbols: SymbolName[];
  /** Two where a barrier's directions differ: that of entering its first end, then its second. */
  levels: number[];
  words: string[];
}

export interface ViewEnd {
  /** With no place, the end is the tip of a short stub. */
  place: PlaceId | undefined;
  arrow: boolean;
  tag?: Tag;
  /** The place that a stub stands for, where that lies outside the view. */
  leadsTo?: PlaceId;
}

export interface ViewLink {
  kind: 'barrier' | 'conduit' | 'vertice' | 'party';
  id: ElementId;
  /** In the order of the map's own ends. */
  ends: ViewEnd[];
  dash: Dash;
  tag?: Tag;
  /** Its line width, if not the usual one. */
  weight?: number;
}

export interface ViewCaption {
  kind: 'caption';
  id: CaptionId;
  node: NodeId | undefined;
  box: Box;
  lines: string[];
  size: number;
}

export type ViewPlace = ViewNode | ViewFrame;
export type ViewItem = ViewPlace | ViewLink | ViewCaption;

export interface MapView {
  nodes: ViewNode[];
  frames: ViewFrame[];
  links: ViewLink[];
  captions: ViewCaption[];
}

export function itemsOf(view: MapView): ViewItem[] {
  return [...view.nodes, ...view.frames, ...view.links, ...view.captions];
}

export function isLink(item: ViewItem): item is ViewLink {
  return item.kind !== 'node' && item.kind !== 'frame' && item.kind !== 'caption';
}

/** What tells items apart. A party's marker has the id of its frame, so it needs more. */
export function keyOf(item: ViewItem): string {
  return item.kind === 'party' ? `party:${item.id}` : item.id;
}

export function tagOf(symbols: SymbolName[], levels: number[] = [], words: string[] = []): Tag {
  return { symbols, levels, words };
}

/** The keys whose value is truthy, in the order written. */
export function those<K extends string>(conditions: Partial<Record<K, unknown>>): K[] {
  const keys: K[] = [];
  for (const key in conditions) if (conditions[key]) keys.push(key);
  return keys;
}
