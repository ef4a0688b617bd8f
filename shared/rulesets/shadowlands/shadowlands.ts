import { isA } from '../../model/ids';
import { findElement, isThing, type AtlasMap } from '../../model/map';
import type { Frame, MapNode } from '../../model/places';
import { asClause } from '../../text/wording';
import type { Ruleset, RulesetLine } from '../ruleset';
import { AURA_STATES } from './aura';
import { cardOdds, cardStack, deckOfVoid } from './card-calculators';
import { CHECKS } from './checks';
import { entryPrice, keyHolder } from './entry-price';
import {
  AETHER,
  CHALLENGE_FIELDS,
  challengeOf,
  FRAME_FIELDS,
  ID,
  incursionOf,
  MAP_FIELDS,
  NODE_FIELDS,
  placeOf,
  realmOf,
  writeChallenge,
} from './fields';
import { auraDamage, entryPrices, leastDamage, ledger } from './incursion-calculators';
import { tabletop } from './tabletop';

function partyStrip(map: AtlasMap): RulesetLine[] {
  const { mythicGoal, date, party } = incursionOf(map);
  return [
    { label: 'Mythic goal', text: mythicGoal },
    { label: 'Incursion', text: date },
    ...party.map(({ name, vajra, realmKeys }) => {
      const purses = vajra
        .map(({ type, held, invested }) => `${type || AETHER} ${held} (${invested} invested)`)
        .join(', ');
      return {
        label: name || 'Unnamed',
        text: (purses || 'No vajra') + (realmKeys && `. Keys: ${realmKeys}`),
        boxes: [...AURA_STATES],
      };
    }),
  ];
}

function qualityLines({ qualities }: MapNode | Frame): RulesetLine[] {
  return qualities.flatMap((quality) => {
    const challenge = challengeOf(quality);
    return challenge
      ? [
          {
            label: 'Challenge',
            text: `${asClause(quality.text)}: ${writeChallenge(challenge)}`,
          },
        ]
      : [];
  });
}

function realmLines(map: AtlasMap, node: MapNode): RulesetLine[] {
  const { realm, realmKey, ring } = realmOf(node);
  const holder = keyHolder(node, incursionOf(map));
  return [
    { label: 'Realm', text: ring ? 'The Ring' : realm },
    { label: 'Realm key', text: realmKey && `${realmKey}, held by ${holder ?? 'nobody'}` },
    ...qualityLines(node),
  ];
}

function frameLines(map: AtlasMap, frame: Frame): RulesetLine[] {
  const { vajra, reason } = entryPrice(map, frame);
  const { bonelands, storyElements } = placeOf(frame);
  return [
    { label: 'Entry', text: `${vajra ? `${vajra} vajra` : 'Barred'}: ${reason}` },
    { label: 'Bonelands', text: bonelands },
    { label: 'Story Elements', text: storyElements },
    ...qualityLines(frame),
  ];
}

export const shadowlands: Ruleset = {
  id: ID,
  name: 'Shadowlands',
  summary: 'Realms, vajra, Aura and the Deck of Void.',
  fields: {
    map: MAP_FIELDS,
    nodes: NODE_FIELDS,
    frames: FRAME_FIELDS,
    barriers: CHALLENGE_FIELDS,
    occupants: CHALLENGE_FIELDS,
    qualities: CHALLENGE_FIELDS,
  },
  checks: CHECKS,
  calculators: [entryPrices, leastDamage, auraDamage, deckOfVoid, cardStack, cardOdds, ledger],
  tabletop,

  lines(map, subject) {
    const element = subject && findElement(map, subject);
    let lines: RulesetLine[] = [];
    if (!element) lines = partyStrip(map);
    else if (isA(element, 'nodes')) lines = realmLines(map, element);
    else if (isA(element, 'frames')) lines = frameLines(map, element);
    else if (isThing(element)) {
      const challenge = challengeOf(element);
      if (challenge) lines = [{ label: 'Challenge', text: writeChallenge(challenge) }];
    }
    return lines.filter(({ text }) => text);
  },

  badge(map, frame) {
    const { vajra } = entryPrice(map, frame);
    return vajra ? `${vajra} vajra` : 'barred';
  },
};
