import { memoise } from '../../base/memoise';
import type { AtlasMap, MapHeader } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { counted } from '../../text/wording';
import {
  choice,
  date,
  flag,
  list,
  namesIn,
  number,
  oneOf,
  readFields,
  text,
  type Values,
  type Verdict,
} from '../field';
import { ACTION_TYPES } from './cards';

export const ID = 'shadowlands';
export const AETHER = 'Aether';

const auraField = choice('Aura', [
  ['Stable', 'Stable'],
  ['Weakened', 'Weakened'],
  ['Cracked', 'Cracked'],
  ['Shattered', 'Shattered'],
]);
export const actionTypeField = choice('Action type', [
  ['', 'None'],
  ...ACTION_TYPES.map((type) => [type, type] as const),
]);

export function playerNames(map: AtlasMap): string[] {
  return incursionOf(map).party.map(({ name }) => name);
}

export function vajraTypes(map: AtlasMap): string[] {
  return namesIn(incursionOf(map).vajraTypes);
}

const PURSE = {
  type: oneOf('Type', vajraTypes, AETHER),
  held: number('Held', 0),
  invested: number('Invested', 0),
  spent: number('Spent', 0),
};

export function judgePurse({ type, held, invested, spent }: Values<typeof PURSE>): Verdict {
  return {
    summary: `${type || AETHER} ${held}, ${invested} invested`,
    faults: {
      invested: invested > held ? `Only ${held} is held.` : undefined,
      spent:
        spent > invested
          ? `Only invested vajra can be spent, and ${invested} is invested.`
          : undefined,
    },
  };
}

export const PLAYER = {
  name: text('Name'),
  aura: auraField,
  realmKeys: text('Realm keys', 'Separated by commas'),
  vajra: list('Vajra', 'type of vajra', PURSE, judgePurse),
};
export type Player = Values<typeof PLAYER>;

export function vajraHeld({ vajra }: Player): number {
  return vajra.reduce((sum, { held }) => sum + held, 0);
}

export function aetherHeld(player: Player): number {
  return vajraHeld({
    ...player,
    vajra: player.vajra.filter(({ type }) => (type || AETHER) === AETHER),
  });
}

export const MAP_FIELDS = {
  mythicGoal: text('Mythic goal'),
  date: date('Date of the incursion'),
  nextGame: date('Next game'),
  vajraTypes: text('Vajra types beside Aether', 'Separated by commas'),
  party: list('Party', 'player', PLAYER, (player) => ({
    summary: `${player.name || 'Unnamed'}: ${player.aura}, ${vajraHeld(player)} vajra`,
  })),
  lunarMonth: number('Lunar month, days', 29, [1, 999]),
  aetherPerPoint: number('Aether per damage', 1, [1, 99]),
  oneFee: flag('One entry fee for the party'),
  survivorsKeep: flag('Survivors keep unspent vajra'),
};
export type Incursion = Values<typeof MAP_FIELDS>;

export const NODE_FIELDS = {
  realm: text('Realm', 'Where it differs from the node’s name'),
  realmKey: text('Realm key'),
  ring: flag('Is the Ring'),
};

const VISIT = { player: oneOf('Player', playerNames, 'Anyone'), date: date('Last visit') };

export const FRAME_FIELDS = {
  bonelands: text('Bonelands counterpart'),
  visits: list('Visits', 'visit', VISIT, ({ player, date }) => ({
    summary: `${player || 'Anyone'}: ${date || 'no date'}`,
  })),
  storyElements: text('Story Elements'),
};

export const CHALLENGE_FIELDS = {
  difficulty: number('Difficulty', undefined),
  actionType: actionTypeField,
  auraDamage: number('Aura damage', 0, [0, 99]),
  consequence: text('Consequence'),
  denizen: flag('Denizen'),
};
export type Challenge = Values<typeof CHALLENGE_FIELDS>;

type Holding = Pick<MapHeader, 'rulesets'>;

const readIncursion = memoise((data: Holding['rulesets']): Incursion =>
  readFields(MAP_FIELDS, data[ID]),
);

export function incursionOf(map: Holding): Incursion {
  return readIncursion(map.rulesets);
}

export function realmOf(node: MapNode): Values<typeof NODE_FIELDS> {
  const realm = readFields(NODE_FIELDS, node.rulesets[ID]);
  return { ...realm, realm: realm.realm || node.name };
}

export function placeOf(frame: Frame): Values<typeof FRAME_FIELDS> {
  return readFields(FRAME_FIELDS, frame.rulesets[ID]);
}

/** Nothing, until one of its fields is filled in. */
export function challengeOf(thing: Holding): Challenge | undefined {
  const challenge = thing.rulesets[ID] && readFields(CHALLENGE_FIELDS, thing.rulesets[ID]);
  return challenge && (challenge.difficulty === 0 || Object.values(challenge).some(Boolean))
    ? challenge
    : undefined;
}

export function writeChallenge({
  difficulty,
  actionType,
  auraDamage,
  consequence,
  denizen,
}: Challenge): string {
  const test = [denizen && 'Denizen', `Difficulty ${difficulty ?? 'not set'}`, actionType]
    .filter(Boolean)
    .join(', ');
  return [test, auraDamage > 0 && `${counted(auraDamage, 'point')} of Aura damage`, consequence]
    .filter(Boolean)
    .join('. ');
}
