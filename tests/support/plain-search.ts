// Every state of the party, found from the stored fields alone. It shares no code with the product.

const all = Object.values;
const SPENT_BY_USE = ['single-use', 'kept', 'moved'];

/** Each move as `{ from, to, via, hidden, checks }`, where a check is a lock or a test, in order. */
function movesOf(map) {
  const stops = (lock, move) => (lock && ['both', move].includes(lock.stops) ? [lock] : []);
  const isReal = (id) => map.nodes[map.frames[id].node].real;
  const isEntry = (id) =>
    map.frames[id].entry ||
    all(map.vertices).some(({ frame, direction }) => frame === id && direction !== 'out') ||
    all(map.conduits).some(
      ({ ends, hidden }) =>
        !hidden &&
        ends.some(
          (end) =>
            end.frame === id &&
            end.flow !== 'departure' &&
            ends.some((other) => other !== end && other.flow !== 'arrival'),
        ),
    );
  function frameLocks(id, move) {
    if (!id) return [];
    const { lock } = map.nodes[map.frames[id].node];
    const applies = lock && (lock.stops === 'departure') === (move === 'departure') && !isEntry(id);
    return [...stops(map.frames[id].lock, move), ...(applies ? [lock] : [])];
  }
  const gate = (locks) => (locks.length > 0 ? [{ locks }] : []);
  const moves = [];

  for (const barrier of all(map.barriers)) {
    const crossings = [[barrier.from, barrier.to, barrier]];
    if (!barrier.oneWay) crossings.push([barrier.to, barrier.from, barrier.back ?? barrier]);
    for (const [from, to, side] of crossings) {
      if (side.state === 'wall') continue;
      const own = side.state === 'locked' ? [side] : [];
      const checks = gate([...own, ...frameLocks(to, 'arrival'), ...frameLocks(from, 'departure')]);
      moves.push({
        from,
        to,
        via: barrier.id,
        checks,
        hidden: side.hidden || map.frames[to].hidden,
      });
    }
  }

  for (const { id: via, ends, discriminator, hidden, wayIn, wayOut } of all(map.conduits)) {
    const tested =
      discriminator?.testsFor ??
      [...all(map.keys), ...all(map.items)].find(({ name }) => discriminator?.test.endsWith(name))
        ?.id;
    ends.forEach((near, start) =>
      ends.forEach((far, end) => {
        if (near === far || near.flow === 'arrival' || far.flow === 'departure') return;
        if ((!near.frame && !wayIn) || (!far.frame && !wayOut)) return;
        if (tested && end !== 1 && end !== 2 && start !== 1 && start !== 2) return;
        const checks = [
          ...gate([...stops(near.lock, 'departure'), ...frameLocks(near.frame, 'departure')]),
          ...(tested && end === 1 ? [{ holds: tested }] : []),
          ...(tested && end === 2 ? [{ lacks: tested }] : []),
          ...gate([...stops(far.lock, 'arrival'), ...frameLocks(far.frame, 'arrival')]),
        ];
        moves.push({ from: near.frame ?? 'start', to: far.frame ?? 'home', via, checks, hidden });
      }),
    );
  }

  for (const { id: via, frame, direction, lock, variants, standsIn } of all(map.vertices)) {
    const plugIn = variants.includes('plug-in');
    if (direction !== 'out') {
      const checks = gate(stops(lock, 'arrival'));
      moves.push({ from: standsIn ?? 'start', to: frame, via, checks, grants: plugIn && via });
    }
    if (direction !== 'in') {
      const checks = [...gate(stops(lock, 'departure')), ...(plugIn ? [{ holds: via }] : [])];
      moves.push({ from: frame, to: standsIn ?? 'home', via, checks });
    }
  }

  for (const { id, entry, ejects } of all(map.frames)) {
    if (ejects) moves.push({ from: id, to: ejects.to, via: id, checks: [] });
    if (!entry || !isReal(id)) continue;
    moves.push({ from: 'start', to: id, via: id, checks: [] });
    moves.push({ from: id, to: 'home', via: id, checks: [] });
  }

  for (const move of moves) {
    const frame = map.frames[move.to];
    for (const { kind, unlessKey } of frame
      ? [...frame.qualities, ...map.nodes[frame.node].qualities]
      : [])
      if (kind === 'ejection') move.checks.push({ holds: unlessKey });
  }
  return moves;
}

function liesIn(map, thing, frame) {
  const carrier = map.occupants[thing.carrier];
  if (!carrier) return thing.frame === frame.id;
  if (carrier.frame && carrier.presence !== 'wandering') return carrier.frame === frame.id;
  return frame.node === (carrier.node ?? map.frames[carrier.frame].node);
}

/** The rules of one map. A party is `{ at, has }`, with the uses left of all that it has ever taken. */
export function plainRules(map, { bypass = false, notices = true } = {}) {
  const moves = movesOf(map).filter(({ hidden }) => notices || !hidden);
  const usesOf = (thing) => (SPENT_BY_USE.includes(thing.use) ? thing.copies : 1);
  const isSpent = (id) => SPENT_BY_USE.includes(map.keys[id].use);
  const shunned = moves.flatMap(({ checks }) => checks.map(({ lacks }) => lacks));
  const isUnseen = (thing) => !notices && thing.hidden;

  function opens(locks, keys) {
    if (locks.every((lock) => lock.keys.length === 0 && !lock.soulstealing)) return false;
    return locks.every(({ keys: named, anyKey, soulstealing }) =>
      anyKey && named.length > 0
        ? soulstealing || named.some((key) => keys.includes(key))
        : named.every((key) => keys.includes(key)),
    );
  }

  /** Each choice of one key from every list that a lock asks for. */
  function choices(locks, has) {
    const held = all(map.keys).flatMap(({ id, damaged }) => (has[id] > 0 && !damaged ? [id] : []));
    const lists = locks.flatMap(({ keys, anyKey, soulstealing }) =>
      anyKey ? (soulstealing || keys.length === 0 ? [] : [keys]) : keys.map((key) => [key]),
    );
    // Nobody spends a key where one that lasts will do, unless to be rid of it.
    const sensible = (keys) =>
      keys.every(isSpent) ? keys : keys.filter((key) => !isSpent(key) || shunned.includes(key));
    const picks = lists
      .map((list) => sensible(list.filter((key) => held.includes(key))))
      .reduce((sets, list) => sets.flatMap((set) => list.map((key) => [...set, key])), [[]]);
    return picks.map((keys) => [...new Set(keys)]).filter((keys) => opens(locks, keys));
  }

  function pass(has, check) {
    if (check.holds) return has[check.holds] > 0 ? [has] : [];
    if (check.lacks) return has[check.lacks] > 0 ? [] : [has];
    const paid = choices(check.locks, has).map((keys) => ({
      ...has,
      ...Object.fromEntries(keys.filter(isSpent).map((key) => [key, has[key] - 1])),
    }));
    return bypass ? [has, ...paid] : paid;
  }

  function arrive(before, { to, grants }) {
    const has = { ...before, ...(grants && { [grants]: 1 }) };
    const frame = map.frames[to];
    if (!frame) return { at: to, has };
    for (const thing of [...all(map.keys), ...all(map.items)])
      if (!isUnseen(thing) && liesIn(map, thing, frame)) has[thing.id] ??= usesOf(thing);
    if (frame.goal) has[to] = 1;
    if (!map.nodes[frame.node].real) has.inside = 1;
    return { at: to, has };
  }

  const goals = all(map.frames).filter(({ goal }) => goal);
  const brought = all(map.keys).filter((key) => key.brought);
  return {
    start: { at: 'start', has: Object.fromEntries(brought.map((key) => [key.id, usesOf(key)])) },
    hasWon: ({ at, has }) =>
      at === 'home' && (goals.length > 0 ? goals.every(({ id }) => has[id]) : has.inside === 1),
    next: ({ at, has }) =>
      moves
        .filter(({ from }) => from === at)
        .flatMap((move) =>
          move.checks
            .reduce((ways, check) => ways.flatMap((way) => pass(way, check)), [has])
            .map((paid) => ({ move, party: arrive(paid, move) })),
        ),
  };
}

const nameOf = ({ at, has }) => `${at} ${Object.entries(has).sort().join(' ')}`;

/** Whether the map can be finished, and the moves from a state that can to one that cannot. */
export function plainSearch(map, options = {}) {
  const { start, hasWon, next } = plainRules(map, options);
  const states = new Map([[nameOf(start), { party: start, sources: [] }]]);
  for (const state of states.values()) {
    for (const { move, party } of next(state.party)) {
      const name = nameOf(party);
      if (!states.has(name)) states.set(name, { party, sources: [] });
      states.get(name).sources.push({ state, move });
    }
  }
  const winning = new Set([...states.values()].filter(({ party }) => hasWon(party)));
  for (const { sources } of winning) for (const { state } of sources) winning.add(state);

  const traps = new Set();
  for (const state of states.values()) {
    if (winning.has(state) || state.party.at === 'home') continue;
    for (const { state: before, move } of state.sources)
      if (winning.has(before)) traps.add(`${move.via} ${move.from} ${move.to}`);
  }
  return { wins: winning.size > 0, traps: [...traps].sort() };
}
