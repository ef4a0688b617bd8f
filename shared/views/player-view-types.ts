import type { Point } from '../geometry/points';
import type { Colour, Shape, Shore } from '../model/drawing';
import type { BarrierId, CaptionId, ConduitId, FrameId, NodeId, VerticeId } from '../model/ids';
import type { BarrierState } from '../model/links';
import type { Pictures } from '../model/pictures';

// These types have nowhere to put a secret. Their ids, numbers and positions are made afresh from
// what players can see, and do not match the map's. Positions are relative, as in the map.
// Bends and label sides have no place here, since the GM may have chosen them to avoid a secret.

export interface PlayerNode {
  id: NodeId;
  name: string;
  position: Point;
  readAloud: string;
  /** Its scenery in the chosen Plane, if any. */
  environment: string;
  real: boolean;
  ancientLayer: boolean;
  /** The names of the characters who are in it, and in no frame of it. */
  party?: string[];
  shore: Shore | undefined;
  colour: Colour | undefined;
}

export interface PlayerFrame {
  id: FrameId;
  node: NodeId | undefined;
  parent: FrameId | undefined;
  number: number;
  name: string;
  position: Point;
  entry: boolean;
  transparent: boolean;
  /** `×40` or `×hundreds`; empty for a single frame. */
  stack: string;
  readAloud: string;
  environment: string;
  /** The names of the characters who are here. */
  party: string[];
  emblem: string | undefined;
  size: number | undefined;
  shape: Shape | undefined;
  colour: Colour | undefined;
}

export interface PlayerBarrier {
  id: BarrierId;
  from: FrameId;
  to: FrameId;
  state: BarrierState;
  oneWay: boolean;
  transparent: boolean;
}

export interface PlayerConduitEnd {
  /** With neither frame nor node, the end leads somewhere unknown. */
  frame: FrameId | undefined;
  node: NodeId | undefined;
  flow: 'both' | 'departure' | 'arrival';
}

export interface PlayerConduit {
  id: ConduitId;
  ends: PlayerConduitEnd[];
}

/** A door that has been seen in play, to a frame that has not. */
export interface PlayerDoor {
  id: BarrierId;
  frame: FrameId;
  state: BarrierState;
  transparent: boolean;
}

export interface PlayerVertice {
  id: VerticeId;
  /** Its two sides, of which players know at least one. */
  frame: FrameId | undefined;
  standsIn: FrameId | undefined;
  name: string;
  direction: 'both' | 'in' | 'out';
}

export interface PlayerCaption {
  id: CaptionId;
  node: NodeId | undefined;
  text: string;
  position: Point;
  size: 'normal' | 'large';
}

export interface PlayerView {
  audience: 'players';
  title: string;
  readAloud: string;
  nodes: PlayerNode[];
  /** By node, then by number. */
  frames: PlayerFrame[];
  barriers: PlayerBarrier[];
  doors: PlayerDoor[];
  conduits: PlayerConduit[];
  vertices: PlayerVertice[];
  captions: PlayerCaption[];
  /** Those that its texts show. */
  pictures: Pictures;
}

/** Words or a picture that the GM has chosen to show, as Markdown. */
export interface Passage {
  text: string;
  pictures: Pictures;
}
