import { groupBy } from '../../base/group-by';
import { isIdOf } from '../../model/ids';
import { LAYER_MARKS } from '../../model/play/ventures';
import { receive } from '../actions/carrying';
import { standingOf } from '../casualties';
import { hasMark, isInTheReal, marksOn, theLiving, type Character, type PlayState } from '../state';
import type { Turn } from '../turn';
import { plugOf } from './bodies';
import { holdPseudoFrame } from './holding';
import { layerAt } from './layer-state';
import { secondsLived } from '../passing-time';
import { surface } from './layers';
import { endMarks } from './marks';

/** However they came back to the real, their body and gear are there. */
function regainBody(turn: Turn, who: Character): void {
  const plug = isInTheReal(turn.map, who) && plugOf(turn.state, who);
  if (!plug) return;
  endMarks(turn, who, 'plugged-in');
  if (plug.things?.length) turn.say(`${who.name} has the gear that was left with the body.`);
  for (const thing of plug.things ?? []) receive(turn, who, thing);
}

function freeIfAvenged(turn: Turn, before: PlayState, who: Character): void {
  const wave = marksOn(turn.state, who, 'swept')[0]?.about;
  if (!wave || !isIdOf('occupants', wave)) return;
  if (standingOf(turn.state, wave) >= standingOf(before, wave)) return;
  if (!turn.flag(`The end of ${turn.name(wave)} frees ${who.name}`, true)) return;
  turn.say(`${who.name} is freed from the ancient layer.`);
  surface(turn, [who]);
}

/** Notes who has gone down or come up, by whatever way. Says whether a round of theirs begins. */
function followDescent(turn: Turn, before: PlayState, who: Character): boolean {
  const layer = layerAt(turn.map, who.place);
  const from = before.party.get(who.id)?.place;
  const last = layerAt(before.map, from);
  const isNoted = hasMark(turn.state, who, 'descent');
  if (layer && isNoted && layer.id === last?.id)
    return turn.stays.some((stay) => stay.who === who.id && stay.seconds > 0);
  const origin = last ? marksOn(turn.state, who, 'descent')[0]?.about : from;
  if (isNoted) endMarks(turn, who, ...LAYER_MARKS);
  if (!layer) return false;
  turn.begin({ mark: 'descent', who: who.id, about: origin, since: secondsLived(turn.state, who) });
  return true;
}

/** What an action has brought due for the plugged-in, and for those in ancient layers. */
export function settleVentures(turn: Turn, before: PlayState): void {
  for (const who of theLiving(turn.state)) {
    regainBody(turn, who);
    if (layerAt(turn.map, who.place)) freeIfAvenged(turn, before, who);
  }
  const due = theLiving(turn.state).filter((who) => followDescent(turn, before, who));
  for (const [place, group] of groupBy(due, (who) => [who.place])) {
    const layer = layerAt(turn.map, place);
    if (layer) holdPseudoFrame(turn, group, layer);
  }
}
