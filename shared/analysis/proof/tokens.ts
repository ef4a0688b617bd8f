import { isIdOf } from '../../model/ids';
import type { AtlasMap } from '../../model/map';
import { isBrought, isSpentByUse, placesToFind } from '../../rules/key-places';
import { appended } from '../appended';
import type { Place, TravelGraph } from '../graph';
import type { Token } from './puzzle';

/** Makes each token when it is first asked for, so that what nothing asks after is never tracked. */
export class Tokens {
  readonly all: Token[] = [];
  readonly #byId = new Map<Token['id'], Token>();
  readonly #map: AtlasMap;
  readonly #graph: TravelGraph;

  constructor(map: AtlasMap, graph: TravelGraph) {
    this.#map = map;
    this.#graph = graph;
  }

  of(id: Token['id']): Token {
    const known = this.#byId.get(id);
    if (known) return known;
    const map = this.#map;
    const key = isIdOf('keys', id) ? map.keys[id] : undefined;
    const thing = key ?? (isIdOf('items', id) ? map.items[id] : undefined);
    const goal = !thing && isIdOf('frames', id) ? id : undefined;
    const brought = key !== undefined && isBrought(key);
    const places = goal ? [goal] : thing && !brought ? placesToFind(map, thing) : [];
    let found: Place[] = [];
    for (const id of places) {
      const place = this.#graph.placeOf.get(id);
      if (place) found = appended(found, place);
    }
    const carrier = thing?.carrier && map.occupants[thing.carrier];
    const token: Token = {
      index: this.all.length,
      id,
      kind: key ? 'key' : thing ? 'item' : goal ? 'goal' : 'body',
      places: found,
      uses: key && isSpentByUse(key) ? key.copies : 1,
      spendable: key !== undefined && isSpentByUse(key),
      brought,
      hidden: !brought && (thing?.hidden === true || carrier?.hidden === true),
      shunned: false,
      moves: [],
    };
    this.all.push(token);
    this.#byId.set(id, token);
    return token;
  }
}
