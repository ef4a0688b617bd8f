import type { Stat } from '../../model/fields';
import { hasMark, type Character } from '../state';
import type { Turn } from '../turn';
import { endMarks } from './marks';

/** The steps by which decrypted glimmers ease a roll. One that serves once is used up. */
export function easingByGlimmers(turn: Turn, who: Character, stat: Stat): number {
  const isSung = stat === 'intellect' && hasMark(turn.state, who, 'intellect-eased');
  const isSpent =
    hasMark(turn.state, who, 'next-eased') &&
    turn.flag(`${who.name} uses the glimmer’s easing on this roll`, true);
  if (isSpent) endMarks(turn, who, 'next-eased');
  return Number(isSung) + Number(isSpent);
}
