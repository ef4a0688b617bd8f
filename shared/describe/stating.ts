import type { PlaceId } from '../model/ids';
import { nameOf, type AtlasMap } from '../model/map';
import { nodesAt } from '../model/whereabouts';
import { asClause } from '../text/wording';
import { plainly, type Fact, type Mention, type Phrase, type Topic } from './fact';

// Short ways to state facts. Each gives none where there is nothing to say.

type Extras = Omit<Fact, 'topic' | 'label' | 'value'>;
type Unsaid = false | undefined;

export const FOR_PLAYERS = { forPlayers: true } as const;

export function stated(
  topic: Topic,
  label: string,
  said: string | Phrase | Unsaid,
  extras?: Extras,
): Fact[] {
  if (!said) return [];
  if (typeof said !== 'string')
    return [{ topic, label, value: plainly(said), phrase: said, ...extras }];
  return said.trim() ? [{ topic, label, value: said, ...extras }] : [];
}

export function detail(label: string, said: string | Phrase | Unsaid, extras?: Extras): Fact[] {
  return stated('detail', label, said, extras);
}

/** The words whose condition holds. */
export function marks(conditions: Record<string, unknown>, extras?: Extras): Fact[] {
  return Object.keys(conditions)
    .filter((words) => conditions[words])
    .map((value) => ({ topic: 'mark', label: '', value, ...extras }));
}

export function numberFact(label: string, value: string, reason: string, extras?: Extras): Fact {
  return { topic: 'number', label, value, reason, ...extras };
}

/** With its node, unless that is the node that it is spoken of from. */
export function mentionOf(map: AtlasMap, place: PlaceId, from: PlaceId = place): Mention {
  const [node, here] = nodesAt(map, [place, from]);
  const isFar = node !== undefined && node !== here && node !== place;
  return { place, name: (isFar ? `${nameOf(map, node)} / ` : '') + nameOf(map, place) };
}

export function listed(phrases: readonly Phrase[], between: string): Phrase {
  return phrases.flatMap((phrase, index) => (index > 0 ? [between, ...phrase] : phrase));
}

/** Each part that holds, as clauses of one line. */
export function clauses(...parts: (string | Unsaid)[]): string {
  return parts.flatMap((part) => (part && asClause(part)) || []).join('; ');
}
