import { fingerprint } from '../../model/fingerprint';
import { isA } from '../../model/ids';
import type { Frame } from '../../model/places';
import { frameLevel } from '../../rules/levels';
import { capitalised } from '../../text/wording';
import { THEMES } from '../themes';
import type { Context } from './rendering';
import { markOf } from './roles';
import { filled } from './stage';
import { STOCK } from './stock';
import type { Line } from './telling';

// The scenes between a plot's stations. Each is a part of the story, named for its role: `puzzle 2`.

export interface SceneRow {
  name?: string;
  readAloud: string;
  notes?: string;
  /** Of its speaker. */
  kind?: string;
  wants?: string;
}

const { puzzles, perils, talks, caches, lairs } = STOCK.scenes;

const KINDS: Record<string, { label: string; rows: readonly SceneRow[] } | undefined> = {
  puzzle: { label: 'Puzzle', rows: puzzles },
  peril: { label: 'Danger', rows: perils },
  talk: { label: 'Talk', rows: talks },
  cache: { label: 'Cache', rows: caches },
  lair: { label: 'Danger', rows: lairs.map((readAloud) => ({ readAloud })) },
};

function kindOf(role: string): (typeof KINDS)[string] {
  return KINDS[/^(puzzle|peril|talk|cache|lair) \d+$/.exec(role)?.[1] ?? ''];
}

export function isScene(role: string): boolean {
  return kindOf(role) !== undefined;
}

export function sceneIn(frame: Frame): string | undefined {
  return markOf(frame)?.roles.find(isScene);
}

export const rewardOf = (scene: string): string => `${scene} reward`;
export const speakerOf = (scene: string): string => `${scene} speaker`;

/** The row that a frame's scene was last told from. */
export function rowIn(frame: Frame): SceneRow | undefined {
  const scene = sceneIn(frame);
  const card = markOf(frame)?.lines.find(({ part }) => part === scene)?.card;
  return kindOf(scene ?? '')?.rows.find((row) => fingerprint(row) === card);
}

export function linesOfScene(part: string, row: SceneRow, stuff: string, level: number): Line[] {
  const [reward, speaker] = [`{${rewardOf(part)}}`, `{${speakerOf(part)}}`];
  const slots = { stuff, level, more: Math.min(10, level + 1), reward, speaker };
  const lines: Line[] = [{ to: part, field: 'readAloud', text: row.readAloud }];
  if (row.notes)
    lines.push({ to: part, field: 'notes', text: `**${kindOf(part)?.label}:** ${row.notes}` });
  if (row.wants) lines.push({ to: speakerOf(part), field: 'motive', text: row.wants });
  const card = fingerprint(row) ?? '';
  return lines.map((line, index) => ({
    ...line,
    text: filled(line.text, slots),
    of: { part, index, card },
  }));
}

/** Another scene for the same frame, with the same reward or speaker. */
export function linesOfAnother(
  part: string,
  { map, roles }: Context,
  draw: (rows: readonly SceneRow[]) => SceneRow,
): Line[] {
  const frame = roles.get(part);
  if (!isA(frame, 'frames')) return [];
  const kind = rowIn(frame)?.kind;
  const row = draw(kindOf(part)?.rows.filter((each) => !kind || each.kind === kind) ?? []);
  const stuff = THEMES.flatMap(({ materials }) => materials).find((material) =>
    frame.environment.startsWith(capitalised(material)),
  );
  return linesOfScene(part, row, stuff ?? 'synth', frameLevel(map, frame.id));
}
