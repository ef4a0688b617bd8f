import { isIdOf, type ElementId } from '../../model/ids';
import { placeAtEnd } from '../../model/links';
import { allOf } from '../../model/lookup';
import { findElement, nameOf, type AtlasMap } from '../../model/map';
import { quoted, quotedList } from '../../rules/wording';
import { counted } from '../../text/wording';
import { standingOf } from '../casualties';
import { namesOf } from '../characters';
import { writeWhereabouts } from '../recap';
import type { PlayState } from '../state';
import { escapesOf } from '../way-out';
import { PLAYED_WITH } from './bearing';
import { struckOf } from './upholding';

const MOST_NAMED = 4;

function idsIn(map: AtlasMap): ElementId[] {
  return PLAYED_WITH.flatMap((collection) => allOf(map, collection).map(({ id }) => id));
}

/** A link goes and comes with its frames, so it is named only where nothing else is. */
function about(map: AtlasMap, ids: ElementId[], sentence: (names: string) => string): string[] {
  const things = ids.filter((id) => !isIdOf('barriers', id) && !isIdOf('conduits', id));
  const named = things.length > 0 ? things : ids;
  const more = named.length > MOST_NAMED ? `, with ${named.length - MOST_NAMED} more` : '';
  return named.length > 0 ? [sentence(quotedList(map, named.slice(0, MOST_NAMED)) + more)] : [];
}

function whereabouts(before: PlayState, after: PlayState): string[] {
  return [...before.party.values()].flatMap((was) => {
    const now = after.party.get(was.id);
    return !now || now.place === was.place
      ? []
      : `${was.name} was ${writeWhereabouts(before, was)}, and is now ${writeWhereabouts(after, now)}.`;
  });
}

function stranded(before: PlayState, after: PlayState): string[] {
  const cutOff = escapesOf(after).filter(({ way }) => !way);
  const hadAWay = (cutOff.length > 0 ? escapesOf(before) : []).flatMap(({ way, group }) =>
    way ? group.map(({ id }) => id) : [],
  );
  const lost = cutOff.flatMap(({ group }) => group.filter(({ id }) => hadAWay.includes(id)));
  return lost.length > 0 ? [`This cuts ${namesOf(lost)} off from home.`] : [];
}

function creatures(before: PlayState, after: PlayState): string[] {
  return [...before.casualties.keys()].flatMap((id) => {
    const [was, now] = [before.map.occupants[id], after.map.occupants[id]];
    if (!was || !now || was.count === now.count) return [];
    const [name, standing] = [quoted(after.map, id), standingOf(after, id)];
    if (standingOf(before, id) === 0 && standing > 0)
      return `${name} had been defeated, and now has ${standing} standing.`;
    if (standingOf(before, id) > 0 && standing === 0) return `${name} now has none standing.`;
    const least = Math.min(was.count, now.count);
    return struckOf(before, id).some(
      (member) => member > least && member <= Math.max(was.count, now.count),
    )
      ? `The number of ${name} no longer fits the blows that they took.`
      : [];
  });
}

function presence(before: PlayState, after: PlayState): string[] {
  if (before.map === before.prepared && after.map === after.prepared) return [];
  const isIn = (map: AtlasMap, id: ElementId): boolean => findElement(map, id) !== undefined;
  const missing = idsIn(after.prepared).filter((id) => !isIn(after.map, id));
  const unmade = idsIn(before.map).filter(
    (id) => !isIn(before.prepared, id) && !isIn(after.map, id),
  );
  const back = idsIn(before.prepared).filter((id) => !isIn(before.map, id) && isIn(after.map, id));
  const unseen = missing.filter((id) => isIn(before.map, id) || !isIn(before.prepared, id));
  return [
    ...about(after.map, back, (names) => `Deleted in play, and now back: ${names}.`),
    ...about(before.map, unmade, (names) => `Made in play, and now gone: ${names}.`),
    ...about(
      after.prepared,
      unseen,
      (names) =>
        `That place was deleted in play and stays gone, so this game does not have ${names}.`,
    ),
  ];
}

function conduitsRidden(before: PlayState, after: PlayState): string[] {
  if (after.map.conduits === after.prepared.conduits) return [];
  return allOf(after.map, 'conduits')
    .filter(({ id }) => !after.prepared.conduits[id] && !before.map.conduits[id])
    .filter(({ id }) => !before.prepared.conduits[id])
    .map(({ ends }) => ends.flatMap((end) => placeAtEnd(end) ?? []))
    .map((places) => places.map((place) => nameOf(after.map, place)).join(' to '))
    .map(
      (way) => `In play that conduit led from ${way}. That way stays, whatever the design says.`,
    );
}

function setAside(before: PlayState, after: PlayState): string[] {
  const events = [...after.setAside.keys()].filter((event) => !before.setAside.has(event)).length;
  if (events === 0) return [];
  return [`${counted(events, 'event')} in the log ${events > 1 ? 'are' : 'is'} set aside.`];
}

/** What the GM must be told, where one log leads to two states before and after an edit. */
export function clashesBetween(before: PlayState, after: PlayState): string[] {
  return [whereabouts, stranded, creatures, presence, conduitsRidden, setAside].flatMap((lines) =>
    lines(before, after),
  );
}
