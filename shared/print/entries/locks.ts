import type { Glitch } from '../../model/fields';
import type { KeyId } from '../../model/ids';
import type { Hazard, Lock } from '../../model/locks';
import { frameHolding } from '../../model/lookup';
import type { LockNumbers } from '../../rules/gates';
import type { HazardNumbers } from '../../rules/hazards';
import { rollAt } from '../../rules/levels';
import { glitchNumbers } from '../../rules/places';
import { skillName } from '../../rules/wording';
import { capitalised, counted, joined } from '../../text/wording';
import type { Run, Strip, Words } from '../paper/typeset';
import {
  body,
  bold,
  labelled,
  mention,
  placeWords,
  sentences,
  tickBoxes,
  unbroken,
  type Column,
  type Here,
} from './column';

export function roll(difficulty: number): string {
  return unbroken(rollAt(difficulty));
}

/** Who carries a key, and where it is. */
export function keyPlace(column: Column, id: KeyId, here?: Here): Run[] {
  const key = column.map.keys[id];
  const frame = key && frameHolding(column.map, key);
  const carrier = key?.carrier ? `${mention(column.map, key.carrier)}, ` : '';
  const place = frame ? placeWords(column, frame, here) : [{ text: 'not on the map' }];
  return [{ text: carrier }, ...place.map((run): Run => ({ ...run, face: 'regular' }))];
}

function keyWords(column: Column, { keys, parts }: LockNumbers, here: Here): Words {
  const conjunction = parts.some(({ opening }) => opening.anyKey) ? ' or ' : ' and ';
  return keys.flatMap((id, index) => [
    index ? conjunction : '',
    mention(column.map, id),
    ' (',
    ...keyPlace(column, id, here),
    ')',
  ]);
}

/** How a lock opens: by key, by codebreaking with a box for each roll, or by a kick. */
export function lockStrips(
  column: Column,
  lock: LockNumbers | undefined,
  here: Here,
  hasHazard = false,
): Strip[] {
  if (!lock) return [];
  const { keys, parts, soulCost, task, taskDifficulty, codebreak, kick, damagedKeyAssets } = lock;
  const hazard = hasHazard ? 'hazard, ' : '';
  const opening = sentences(
    soulCost !== undefined && `Soulstealing: ${soulCost} Soulcore`,
    `Clue ${roll(lock.clue)}`,
    damagedKeyAssets !== undefined && `The damaged key gives ${counted(damagedKeyAssets, 'asset')}`,
    ...parts.map(({ opening: { admits } }) => admits && `Admits ${admits}`),
    lock.guarded && 'Guarded: a failed bypass spawns a creature',
  );
  const named = keys.length
    ? [...keyWords(column, lock, here), '. ']
    : [soulCost === undefined ? 'None. ' : ''];
  const strips = labelled(column, keys.length > 1 ? 'Keys' : 'Key', ...named, opening);
  if (task && taskDifficulty !== undefined) {
    const attempt = `${capitalised(skillName(task.skill))} ${roll(taskDifficulty)}`;
    strips.push(
      ...labelled(
        column,
        'Task',
        sentences(attempt, task.onFailure && `Failed: ${task.onFailure}`),
      ),
    );
  }
  if (!codebreak?.difficulties.length) return strips;

  const { difficulties, perRoll, time, lockout, effortAllowed, hazardOn } = codebreak;
  const breaking = sentences(
    difficulties.length > 1 ? ` ${perRoll.text} each, ${unbroken(time.text)} in all` : time.text,
    !effortAllowed && 'No Effort',
    hasHazard && hazardOn === 'any-roll' && 'Any roll failed: hazard',
    `Last roll failed: ${hazard}shut ${unbroken(lockout.text)}`,
  );
  const kicking = kick
    ? sentences(
        `${roll(kick.difficulty)}, ${kick.time.text}`,
        `Failed: ${hazard}shut ${unbroken(kick.lockout.text)}, then hindered\u00a02 for as long`,
      )
    : 'Impossible.';
  return [
    ...strips,
    ...labelled(
      column,
      'Codebreak',
      `${difficulties.join('-')} `,
      ...tickBoxes(column, difficulties.length),
      ` ${breaking}`,
    ),
    ...labelled(column, 'Kick', kicking),
  ];
}

const INTRUDERS = {
  nothing: '',
  attacked: 'Those who teleport in are attacked',
  expelled: 'Those who teleport in are expelled',
};

export function lockOddities(lock: Lock | undefined): string {
  return lock
    ? sentences(lock.timer && `A timer opens it: ${lock.timer}`, INTRUDERS[lock.intruders])
    : '';
}

const TARGETS = {
  operator: '',
  some: 'Strikes some of those waiting',
  everyone: 'Strikes everyone waiting',
};

export function hazardStrips(
  column: Column,
  numbers: HazardNumbers | undefined,
  hazard: Hazard | undefined,
  here: Here,
): Strip[] {
  if (!numbers || !hazard) return [];
  const { text, damage, defense, level, triggers } = numbers;
  const points = `${damage} damage`;
  const facts = sentences(
    capitalised(text),
    damage !== undefined && !text.includes(points) && points,
    `${capitalised(defense)} defense ${roll(level)}`,
    (hazard.triggers.length > 0 || triggers.includes('passing')) &&
      `Fires on ${joined(triggers, 'or').replaceAll('-', ' ')}`,
    TARGETS[hazard.targets],
  );
  return labelled(
    column,
    'Hazard',
    facts,
    ...(hazard.redirect ? ['Sends them to ', ...placeWords(column, hazard.redirect, here)] : []),
  );
}

export function glitchStrips(column: Column, glitch: Glitch | undefined, level: number): Strip[] {
  if (!glitch) return [];
  const { severity, defense, difficulty } = glitchNumbers(glitch, level);
  const facts = sentences(
    capitalised(glitch.effect),
    `${capitalised(defense)} defense ${roll(difficulty)}`,
    glitch.obvious && 'Obvious',
    glitch.contagious && 'Contagious',
  );
  return body(column, [bold(`${capitalised(severity)} glitch `), facts]);
}
