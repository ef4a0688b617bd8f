import { fail, type Failure } from '../../base/result';
import { isIdOf, type VerticeId } from '../../model/ids';
import type { Vertice } from '../../model/links';
import { allOf } from '../../model/lookup';
import { isPlugIn } from '../../rules/transit';
import { isArrival, type Way } from '../../rules/ways/way';
import { namesOf } from '../characters';
import { ours, ruled } from '../rulings';
import { hasMark, marksOn, type Character, type Effect, type PlayState } from '../state';
import type { Turn } from '../turn';

export const TETHERED = ours(
  'plug-in.only',
  'The plugged-in leave only by their own vertice; 0 is no',
  1,
  1,
);

export function plugOf(state: PlayState, who: Character): Effect | undefined {
  return marksOn(state, who, 'plugged-in')[0];
}

export function verticeOfPlug({ map }: PlayState, { about }: Effect): Vertice | undefined {
  return about && isIdOf('vertices', about) ? map.vertices[about] : undefined;
}

/** A plug-in keeps the body and its gear. Where the map has one, it matters who came otherwise. */
export function noteBodies(turn: Turn, vertice: Vertice, travellers: readonly Character[]): void {
  if (!isPlugIn(vertice)) {
    if (allOf(turn.map, 'vertices').some(isPlugIn))
      for (const { id } of travellers) turn.begin({ mark: 'bodiless', who: id });
    return;
  }
  for (const { id, belongings } of travellers) {
    turn.begin({ mark: 'plugged-in', who: id, about: vertice.id, things: [...belongings] });
    if (belongings.length > 0) turn.record({ kind: 'carries', who: id, things: [] });
  }
  turn.say(`Plugged in, with body and gear left behind: ${namesOf(travellers)}.`);
}

/** One whom the GM simply put in a frame may have come by any vertice. */
function mayLeaveBy(state: PlayState, who: Character, by: VerticeId | undefined): boolean {
  const plug = plugOf(state, who);
  const needsBody = by !== undefined && isPlugIn(state.map.vertices[by]);
  if (plug) return plug.about === by || (!needsBody && ruled(state, TETHERED) === 0);
  return !(needsBody && hasMark(state, who, 'bodiless'));
}

/** Whether it is a vertice out that would leave one of the group behind. */
export function isShutTo(state: PlayState, group: readonly Character[], way: Way): boolean {
  const { via } = way;
  if (!isIdOf('vertices', via) || isArrival(state.map, way)) return false;
  return group.some((who) => !mayLeaveBy(state, who, via));
}

function writeBar(turn: Turn, who: Character): string {
  const plug = plugOf(turn.state, who);
  if (!plug) return `${who.name} has no body waiting at this plug-in.`;
  const vertice = verticeOfPlug(turn.state, plug);
  return `${who.name} can leave only by ${vertice ? turn.name(vertice.id) : 'a plug-in that is gone'}.`;
}

/** Those of the group who can realscribe by a vertice, or by none. The GM has the last word. */
export function thoseLetOut(turn: Turn, by: Vertice | undefined): Character[] | Failure {
  const { group } = turn;
  const barred = group.filter(
    (who) =>
      !mayLeaveBy(turn.state, who, by?.id) &&
      !turn.flag(`${who.name} leaves this way all the same`, false),
  );
  const reasons = barred.map((who) => writeBar(turn, who));
  if (barred.length === group.length) return fail(reasons.join(' '));
  for (const reason of reasons) turn.say(reason);
  return group.filter((who) => !barred.includes(who));
}
