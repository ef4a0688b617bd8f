import type { ElementId } from '../../model/ids';
import {
  directionFrom,
  isUnexplored,
  sideOf,
  type Barrier,
  type Conduit,
  type ConduitEnd,
  type Vertice,
} from '../../model/links';
import type { Frame } from '../../model/places';
import { barrierNumbers, isSolid } from '../../rules/barriers';
import { conduitEndNumbers, KINK_HINDRANCE } from '../../rules/conduits';
import { verticeNumbers } from '../../rules/contents';
import { letsArrive, letsDepart } from '../../rules/transit';
import { capitalised, counted } from '../../text/wording';
import type { SymbolName } from '../../views/symbol-names';
import { polyline } from '../paper/page';
import type { Strip, Words } from '../paper/typeset';
import {
  body,
  bold,
  labelled,
  marked,
  mention,
  placeWords,
  rulesetStrips,
  sentences,
  unbroken,
  type Column,
  type Here,
} from './column';
import { glitchStrips, hazardStrips, lockOddities, lockStrips, roll } from './locks';
import { textsOf } from './prose';

function secrecy(notice: number | undefined, rumoured: boolean): string {
  return sentences(
    notice !== undefined && `Hidden: notice ${roll(notice)}`,
    rumoured && 'Only rumoured',
  );
}

/** Particulars of more lines than this are given once, where both sides have the same. */
const MOST_LINES_REPEATED = 2;

function particularsOf(column: Column, barrier: Barrier, frame: Frame): Strip[] {
  const direction = directionFrom(barrier, frame.id);
  const { level, lock, hazard } = barrierNumbers(column.map, barrier, direction);
  return [
    ...textsOf(column, barrier),
    ...lockStrips(column, lock, frame, hazard !== undefined),
    ...hazardStrips(column, hazard, sideOf(barrier, direction).hazard, frame),
    ...glitchStrips(column, barrier.glitch, level),
    ...rulesetStrips(column, barrier.id),
  ];
}

/** A barrier as it is met from one of its frames. */
export function barrierStrips(column: Column, barrier: Barrier, frame: Frame): Strip[] {
  const direction = directionFrom(barrier, frame.id);
  const side = sideOf(barrier, direction);
  const { to, state, level, actions, touch, seeThrough, notice, lock, repair } = barrierNumbers(
    column.map,
    barrier,
    direction,
  );
  const place = [...placeWords(column, to, frame), '  '];

  const oneWay =
    barrier.oneWay &&
    !isSolid(state) &&
    (direction === 'forward' ? 'One way' : 'One way: no passing from this side');
  if (!column.forGm)
    return marked(column, state, (inner) =>
      body(inner, [...place, sentences(capitalised(state), oneWay)]),
    );

  const passing = `${capitalised(state)}${isSolid(state) ? ': no way through' : actions ? `, ${counted(actions, 'action')}` : ''}`;
  const facts = sentences(
    oneWay,
    `Touch\u00a0${roll(touch)}`,
    seeThrough && 'Can be seen through',
    secrecy(notice ?? (barrier.hidden && !barrier.back ? level : undefined), barrier.rumoured),
    capitalised(side.appearance),
    side.input && `Opened by: ${side.input}`,
    side.inputTime && `Opening takes ${side.inputTime}`,
    side.staysOpen && `Stays open: ${side.staysOpen}`,
    side.passFree && `Free passage: ${side.passFree}`,
    !lock && side.admits && `Admits ${side.admits}`,
    repair && `Damaged: repair ${roll(repair.difficulty)}, ${repair.time.text}`,
    barrier.mobile && 'Moves about',
    barrier.condition && `Exists only: ${barrier.condition}`,
  );
  const name = barrier.name && `${barrier.name}. `;
  const far = column.map.frames[to];
  return marked(column, lock ? 'locked' : state, (inner) => {
    const particulars = particularsOf(inner, barrier, frame);
    // One lock then has one row of boxes to tick.
    const isGivenEarlier =
      far &&
      far.node === frame.node &&
      far.number < frame.number &&
      particulars.length > MOST_LINES_REPEATED &&
      JSON.stringify(particulars) === JSON.stringify(particularsOf(inner, barrier, far));
    const opening = [
      ...place,
      name,
      lock ? bold(`Locked\u00a0${lock.level}. `) : sentences(passing),
      facts,
    ];
    return isGivenEarlier
      ? body(inner, [
          ...opening,
          { text: `Details under frame\u00a0${far.number}.`, face: 'italic', to },
        ])
      : [...body(inner, opening), ...particulars];
  });
}

const BEYOND = {
  unexplored: 'somewhere unexplored',
  bundle: 'many places',
  random: 'somewhere at random',
};
const MOST_ENDS_NAMED = 12;

function endWords(column: Column, end: ConduitEnd | undefined, here: Here): Words {
  const place = end?.frame ?? end?.node;
  if (place) return placeWords(column, place, here);
  return [end?.label ? `${end.label} (${end.beyond})` : BEYOND[end?.beyond ?? 'unexplored']];
}

function routeWords(column: Column, conduit: Conduit, end: ConduitEnd, here: Here): Words {
  const isFar = letsDepart(end) ? letsArrive : letsDepart;
  const far = conduit.ends.filter((other) => other !== end && isFar(other));
  const named = far
    .slice(0, MOST_ENDS_NAMED)
    .flatMap((other, index) => [index ? '; or ' : '', ...endWords(column, other, here)]);
  const more = far.length > MOST_ENDS_NAMED ? `; or ${far.length - MOST_ENDS_NAMED} more` : '';
  return [
    `Conduit ${letsDepart(end) ? 'to' : 'from'} `,
    ...(far.length ? named : ['nowhere']),
    `${more}. `,
  ];
}

function conduitMarked(column: Column, set: (inner: Column) => Strip[]): Strip[] {
  const line = polyline(
    [
      { x: 1.5, y: 8.7 },
      { x: 9.5, y: 8.7 },
    ],
    { stroke: column.inks.conduit, weight: 2.4 },
  );
  return marked(column, undefined, set).map((strip, index) =>
    index ? strip : { ...strip, items: [line, ...strip.items] },
  );
}

function endStrips(column: Column, conduit: Conduit, end: ConduitEnd, here: Here): Strip[] {
  const flow = end.flow === 'departure' ? 'One way' : end.flow === 'arrival' && 'Arrivals only';
  const route = routeWords(column, conduit, end, here);
  if (!column.forGm) return body(column, [...route, sentences(flow)]);

  const { touch, damage, notice, departureLock, arrivalLock, hazard } = conduitEndNumbers(
    column.map,
    conduit,
    end,
  );
  const lock = departureLock ?? (end.lock && arrivalLock);
  const facts = sentences(
    flow,
    touch !== undefined && `Touch\u00a0${roll(touch)}`,
    secrecy(notice, conduit.rumoured),
    conduit.name,
    capitalised(end.appearance),
    damage !== undefined &&
      (conduit.damage === 'bouncing'
        ? `Bouncing: Intellect defense ${roll(damage)}, or thrown back with ${damage} damage`
        : `Hurting: ${damage} damage on arrival`),
    conduit.kinked && `Kinked: using it is hindered ${KINK_HINDRANCE}`,
    ...(['intermittent', 'temporary', 'suppressed', 'destroyed'] as const).map(
      (trait) => conduit[trait] && capitalised(trait),
    ),
    conduit.condition && `Exists only: ${conduit.condition}`,
    lockOddities(end.lock),
  );
  const against =
    departureLock && arrivalLock ? '' : departureLock ? ' against leaving' : ' against arriving';
  const { discriminator } = conduit;
  // The route has given each far end's node and page.
  const fate = (label: string, index: number): Words => [
    label,
    ...endWords(column, conduit.ends[index], here).slice(0, 1),
    '. ',
  ];
  const sorting = discriminator &&
    letsDepart(end) && [
      sentences(capitalised(discriminator.test)),
      ...fate('Pass: ', discriminator.pass),
      ...fate('Fail: ', discriminator.fail),
      ...fate('Seems to lead to ', discriminator.apparent),
    ];
  return [
    ...body(column, [...route, lock ? bold(`Locked\u00a0${lock.level}${against}. `) : '', facts]),
    ...labelled(column, 'Discriminator', ...(sorting || [])),
    ...textsOf(column, conduit),
    ...lockStrips(column, lock, here, hazard !== undefined),
    ...hazardStrips(column, hazard, end.hazard, here),
    ...rulesetStrips(column, conduit.id),
  ];
}

/** A conduit from each end that it has at this place. */
export function conduitStrips(
  column: Column,
  conduit: Conduit,
  place: ElementId,
  here: Here,
): Strip[] {
  const ends = conduit.ends.filter(
    (end) => !isUnexplored(end) && (end.frame ?? end.node) === place,
  );
  return ends.flatMap((end) =>
    conduitMarked(column, (inner) => endStrips(inner, conduit, end, here)),
  );
}

const WAYS: Record<Vertice['direction'], [SymbolName, string]> = {
  both: ['vertice', 'in and out'],
  in: ['verticeIn', 'in only'],
  out: ['verticeOut', 'out only'],
};

export function verticeSymbol({ direction }: Vertice): SymbolName {
  return WAYS[direction][0];
}

export function verticeTraits({ direction, variants }: Vertice): string {
  return [
    WAYS[direction][1],
    ...variants.map((variant) => (variant === 'plug-in' ? variant : variant.replaceAll('-', ' '))),
  ].join(', ');
}

export function verticeStrips(column: Column, vertice: Vertice, here: Here): Strip[] {
  const head = [
    bold(`${vertice.name || mention(column.map, vertice.id)}  `),
    sentences(`Vertice, ${verticeTraits(vertice)}`),
  ];
  if (!column.forGm) return marked(column, verticeSymbol(vertice), (inner) => body(inner, head));
  const { operate, timeIn, timeOut, lock, fault, notice } = verticeNumbers(column.map, vertice);
  const time =
    vertice.direction === 'in'
      ? timeIn
      : vertice.direction === 'out' || timeIn === timeOut
        ? timeOut
        : `${timeIn} in, ${timeOut} out`;
  const facts = sentences(
    `Operate\u00a0${roll(operate)}, ${time.replace(/(\d) /g, '$1\u00a0')}`,
    fault !== undefined && `Intellect defense ${roll(fault)}, or a glitch`,
    vertice.capacity !== undefined && unbroken(`Capacity ${vertice.capacity}`),
    secrecy(notice, vertice.rumoured),
    lockOddities(vertice.lock),
  );
  const arrival = vertice.arrivesAt
    ? ['Delivers to ', ...placeWords(column, vertice.arrivesAt, here)]
    : [];
  return marked(column, verticeSymbol(vertice), (inner) => [
    ...body(inner, [...head, lock ? bold(`Locked\u00a0${lock.level}. `) : '', facts, ...arrival]),
    ...textsOf(inner, vertice),
    ...labelled(inner, 'Real side', vertice.realSide),
    ...labelled(inner, 'Repair', vertice.repair),
    ...labelled(inner, 'Decyphering', vertice.decyphering),
    ...lockStrips(inner, lock, here),
  ]);
}
