import { flag, number, text, type Values } from '../field';
import { combatValue, perceptionRoll, roundCost, type Stats } from './hero';

const BASE = { int: 8, perception: 8, speed: 2 };

export const SPRITE_FIELDS = {
  name: text('Name'),
  cvFromInt: flag('CV from Int (1)'),
  perceptionFromInt: flag('Perception from Int (1)'),
  firstDc: flag('First DC (1)'),
  copy: flag('Copy (× 1½)'),
  extraDc: number('Further DC (3 each)', 0, [0, 99]),
  int: number('More Int (1)', 0, [0, 99]),
  ocv: number('More OCV (1)', 0, [0, 99]),
  dcv: number('More DCV (1)', 0, [0, 99]),
  perception: number('More Perception (1)', 0, [0, 99]),
  stealth: number('Stealth (1)', 0, [0, 99]),
  armor: number('Armor (2)', 0, [0, 99]),
  speed: number('More Speed (4)', 0, [0, 10]),
  selfRepair: number('Self-repair (3)', 0, [0, 99]),
  doublings: number('Doublings (+¼)', 0, [0, 20]),
  carried: number('Latent sprites inside, points', 0),
};
export type Sprite = Values<typeof SPRITE_FIELDS>;

export function costOfSprite(sprite: Sprite): number {
  const switches = [sprite.cvFromInt, sprite.perceptionFromInt, sprite.firstDc].filter(
    Boolean,
  ).length;
  const singles = sprite.int + sprite.ocv + sprite.dcv + sprite.perception + sprite.stealth;
  const base =
    1 +
    switches +
    singles +
    3 * sprite.extraDc +
    2 * sprite.armor +
    4 * sprite.speed +
    3 * sprite.selfRepair;
  return roundCost(base * (sprite.copy ? 1.5 : 1) * (1 + sprite.doublings / 4)) + sprite.carried;
}

/** Damage comes off Int, and lowers whatever the sprite takes from it. */
export function statsOfSprite(sprite: Sprite, intLost = 0): Stats {
  const int = Math.max(0, BASE.int + sprite.int - intLost);
  const cv = sprite.cvFromInt ? combatValue(int) : 0;
  return {
    int,
    ocv: cv + sprite.ocv,
    dcv: cv + sprite.dcv,
    dc: sprite.firstDc ? 1 + sprite.extraDc : 0,
    armor: sprite.armor,
    perception:
      (sprite.perceptionFromInt ? perceptionRoll(int) : BASE.perception) + sprite.perception,
    stealth: sprite.stealth,
    speed: BASE.speed + sprite.speed,
  };
}

export function extraDcFault({ firstDc, extraDc }: Sprite): string | undefined {
  return extraDc > 0 && !firstDc ? 'Further DC needs the first DC.' : undefined;
}
