import { isIdOf, type ElementId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { kindWord } from '../model/real-world';
import { capitalised, joined } from '../text/wording';
import type { LockNumbers, LockOwner } from './gates';
import { writeDifficulty } from './levels';

/** How many a frame or creature stands for: `3`, `hundreds`, or nothing for just one. */
export function writeCount({
  count,
  countText = '',
}: {
  count: number;
  countText?: string;
}): string {
  return countText || (count > 1 ? String(count) : '');
}

export function quoted(map: AtlasMap, id: ElementId): string {
  return `“${nameOf(map, id)}”`;
}

const NAMES_SPELLED_OUT = 4;

/** `“A”, “B”, “C” and 27 more`. */
export function quotedList(map: AtlasMap, ids: readonly ElementId[], conjunction = 'and'): string {
  if (ids.length === 1 && ids[0]) return quoted(map, ids[0]);
  const shown = ids.length > NAMES_SPELLED_OUT ? NAMES_SPELLED_OUT - 1 : ids.length;
  const names = ids.slice(0, shown).map((id) => quoted(map, id));
  if (shown < ids.length) names.push(`${ids.length - shown} more`);
  return joined(names, conjunction);
}

/** `the lock between “Hall” and “Vault”`, `the lock on the node “Keep”`. */
export function lockName(map: AtlasMap, owner: LockOwner): string {
  const barrier = isIdOf('barriers', owner) ? map.barriers[owner] : undefined;
  return barrier && !barrier.name
    ? `the lock between ${quoted(map, barrier.from)} and ${quoted(map, barrier.to)}`
    : `the lock on the ${kindWord(map, owner)} ${quoted(map, owner)}`;
}

export function skillName(skill: 'might' | 'speed' | 'intellect' | 'numenera'): string {
  return skill === 'numenera' ? 'understanding numenera' : capitalised(skill);
}

/** `codebreaking takes 4 hours, or a kick at 6 (18) takes 1 minute`. */
export function writeBypass({ task, taskDifficulty, codebreak, kick }: LockNumbers): string {
  if (!codebreak) {
    return `one ${task ? `${skillName(task.skill)} ` : ''}task at ${writeDifficulty(taskDifficulty ?? 0)} opens it`;
  }
  const slowWay = `codebreaking takes ${codebreak.time.text}`;
  if (!kick) return slowWay;
  return `${slowWay}, or a kick at ${writeDifficulty(kick.difficulty)} takes ${kick.time.text}`;
}
