import type { FrameId } from '../model/ids';

// What the preview shows of how a text was read, and what the GM may say instead.

export type ChosenRole = 'node' | 'frame' | 'chapter' | 'text';

export interface Choices {
  /** By a heading's key, or by its `level` for all of that depth. */
  roles?: ReadonlyMap<string, ChosenRole> | undefined;
  /** Whether each is a way, by its key. */
  mentions?: ReadonlyMap<string, boolean> | undefined;
  /** The same for the mentions that `mentions` leaves open. */
  allMentions?: boolean | undefined;
}

export interface HeadingRead {
  /** It stays the same while the text around it is edited. */
  key: string;
  /** What it has in common with all of its depth: “## headings”, “notes”. */
  level: string;
  text: string;
  /** How many headings it stands under. */
  indent: number;
  role: ChosenRole;
}

export interface MentionRead {
  key: string;
  from: string;
  to: string;
  frames: FrameId[];
  sentence: string;
  /** `locked`, `hidden`, `one-way`. */
  states: string[];
  isWay: boolean;
}

export interface Review {
  /** The text is a GM's own notes, so its rooms were guessed at. */
  isGuessed: boolean;
  headings: HeadingRead[];
  mentions: MentionRead[];
}
