import { uniqBy } from 'es-toolkit';
import { fail, ok, type Result } from '../../base/result';
import { describeElement } from '../../describe/describe';
import { contentsOf } from '../../describe/describe-place';
import { factsAbout, keeping, plainly, writeMarks } from '../../describe/fact';
import { isA, isIdOf } from '../../model/ids';
import type { MapElement } from '../../model/map';
import { capitalised } from '../../text/wording';
import { islandsOf, placesOn } from '../booklet/islands';
import { cornered, particulars, printed } from '../entries/facts';
import { statLine, symbolFor } from '../entries/things';
import { isolated, rules, type Desk } from '../entries/words';
import type { Card, Publication } from '../manuscript';
import type { Press } from '../paper/press';

/** A card for a key or an item changes hands, so it does not say who had it. */
const NOT_ON_CARDS = new Set(['Carried by', 'Rolled as']);

function cardOf(desk: Desk, element: MapElement): Card {
  const whole = describeElement(desk.map, element);
  const [corner, told] = cornered(whole, 'Level');
  const rest = keeping(
    printed(told),
    ({ topic, label }) => topic !== 'mark' && !NOT_ON_CARDS.has(label),
  );
  return {
    eyebrow: capitalised(writeMarks(factsAbout(whole.facts, 'mark'))),
    symbol: symbolFor(desk.map, whole),
    title: isolated(plainly(whole.title)),
    corner,
    blocks: [...rules(statLine(desk, rest)), ...particulars(desk, rest)],
  };
}

/** Cards to cut out: creatures, then cyphers and other items, then keys. Creatures that are alike share one. */
export function cardsOf(press: Press): Result<Publication> {
  const { map, forGm, portfolio, only } = press;
  if (!forGm)
    return fail('Cards are for the GM: the players’ version has no creatures, cyphers or keys.');
  const desk: Desk = { map, forGm, portfolio, printed: new Set() };
  const places = placesOn(islandsOf(press)).filter(
    (id) => isIdOf('nodes', id) || isIdOf('frames', id),
  );
  const things = [...places, ...(only ? [] : [undefined])].flatMap((place) =>
    contentsOf(map, place),
  );
  const [creatures = [], ...others] = (['occupants', 'items', 'keys'] as const).map((kind) =>
    things.filter((thing) => isA(thing, kind)).map((thing) => cardOf(desk, thing)),
  );
  const cards = [...uniqBy(creatures, (card) => JSON.stringify(card)), ...others.flat()];
  return cards.length > 0
    ? ok({ parts: [{ kind: 'cards', cards }], notes: [] })
    : fail('There are no cards to make: no creature, item or key is here.');
}
