import { appended } from '../appended';
import { ahead, firstInside, idOfPlace, type Place } from '../graph';
import { forEachInSteps, oncePerMap, type Steps } from '../steps';
import { travelGraphSteps } from '../travel-graph';
import { circuits } from '../walks';
import { moveSteps } from './moves';
import { tokensAskedBy, type Demand, type Move, type Puzzle, type Token } from './puzzle';
import type { Zone } from './puzzle';
import { Tokens } from './tokens';

const NONE: readonly never[] = [];

export const puzzleSteps = oncePerMap(function* (map): Steps<Puzzle> {
  const graph = yield* travelGraphSteps(map);
  const tokens = new Tokens(map, graph);
  const goals = graph.places.flatMap(({ frame }) => (frame?.goal ? [tokens.of(frame.id)] : []));
  const first = firstInside(map, graph)?.frame;
  if (first && goals.length === 0 && graph.origin.exits.some(({ way }) => way.real)) {
    const arrivals = graph.waysIn.flatMap(({ to }) => (idOfPlace(to) ? [to] : ahead(to)));
    const places = [...new Set(arrivals.filter(idOfPlace))];
    goals.push(Object.assign(tokens.of(first.id), { kind: 'inside', places } as const));
  }
  const moves = yield* moveSteps(map, graph, tokens);

  const movesByPlace = new Array<Move[] | undefined>(graph.places.length);
  const demands = new Set<Demand>();
  yield* forEachInSteps(moves, (move) => {
    movesByPlace[move.from.index] = appended(movesByPlace[move.from.index], move);
    for (const demand of move.demands) {
      demands.add(demand);
      for (const token of tokensAskedBy(demand)) {
        if (token.moves.at(-1) !== move) token.moves = appended(token.moves, move);
      }
    }
  });
  const tokensByPlace = new Array<Token[] | undefined>(graph.places.length);
  yield* forEachInSteps(tokens.all, (token) => {
    for (const { index } of token.places)
      tokensByPlace[index] = appended(tokensByPlace[index], token);
  });
  const movesFrom = (place: Place): readonly Move[] => movesByPlace[place.index] ?? NONE;
  const tokensAt = (place: Place): readonly Token[] => tokensByPlace[place.index] ?? NONE;

  const isWary = (place: Place): boolean => tokensAt(place).some(({ shunned }) => shunned);
  const isPlain = ({ demands, grants, to }: Move): boolean =>
    demands.length === 0 && !grants && !isWary(to);
  yield;
  const groupOf = circuits(graph.places, (place) => {
    let next: Place[] | undefined;
    for (const move of movesFrom(place)) if (isPlain(move)) next = appended(next, move.to);
    return next ?? NONE;
  });
  yield;
  const zones: Zone[] = [];
  const zoneByPlace = new Array<Zone | undefined>(graph.places.length);
  function zoneOf(place: Place): Zone {
    const known = zoneByPlace[place.index];
    if (known) return known;
    const places = groupOf(place) ?? [place];
    const lying = places.length > 1 ? [...new Set(places.flatMap(tokensAt))] : tokensAt(place);
    const zone: Zone = {
      index: zones.length,
      tokens: lying,
      wary: isWary(place),
      exits: [],
      entrances: [],
      circuit: undefined,
    };
    zones.push(zone);
    for (const { index } of places) zoneByPlace[index] = zone;
    return zone;
  }
  yield* forEachInSteps([graph.origin, graph.outside, ...graph.places.filter(idOfPlace)], zoneOf);
  yield* forEachInSteps(moves, (move) => {
    const [from, to] = [zoneOf(move.from), zoneOf(move.to)];
    if (from === to && move.demands.length === 0 && !move.grants) return;
    from.exits = appended(from.exits, move);
    to.entrances = appended(to.entrances, move);
  });
  yield;
  const circuitOf = circuits(zones, ({ exits }) => exits.map(({ to }) => zoneOf(to)));
  for (const zone of zones) zone.circuit = circuitOf(zone);
  yield;

  return Object.freeze({
    map,
    graph,
    tokens: tokens.all,
    goals,
    demands: [...demands],
    zones,
    movesFrom,
    tokensAt,
    zoneOf,
  });
});
