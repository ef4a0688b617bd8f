import type { PlaceId } from '../model/ids';
import type { Vertice } from '../model/links';
import type { AtlasMap } from '../model/map';
import { areaOf, frameOf } from '../model/real-world';
import { verticeNumbers } from '../rules/contents';
import { rollAt } from '../rules/levels';
import { isBroken, transcribes, type Move } from '../rules/transit';
import { levelFact, noticeFacts } from './common-facts';
import type { Fact } from './fact';
import { lockFacts, lockMarks } from './lock-facts';
import { detail, FOR_PLAYERS, marks, mentionOf, numberFact, stated } from './stating';

const DIRECTION_WORDS: Record<Vertice['direction'], string> = {
  both: 'in and out',
  in: 'in only',
  out: 'out only',
};

/** Spoken of from its frame, or from `here`. */
export function verticeFacts(map: AtlasMap, vertice: Vertice, here?: PlaceId): Fact[] {
  const { level, operate, timeIn, timeOut, lock, fault, notice } = verticeNumbers(map, vertice);
  const { frame, direction, variants, arrivesAt, capacity } = vertice;
  const [area, from] = [vertice.standsIn ?? areaOf(map, vertice), here ?? frame];
  const inside = here === area && frameOf(map, vertice);
  const works = (move: Move): boolean => !isBroken(vertice) && transcribes(vertice, move);
  const transcribing = { reason: 'Usually one round, during which nobody can act.', minor: true };
  return [
    ...marks({ vertice: true, [DIRECTION_WORDS[direction]]: true }, FOR_PLAYERS),
    ...variants.flatMap((variant) =>
      stated('mark', '', variant === 'plug-in' ? variant : variant.replaceAll('-', ' ')),
    ),
    ...lockMarks(vertice.lock),
    levelFact(
      level,
      vertice.level === undefined ? 'That of its frame.' : 'Set on this vertice.',
      operate === level,
    ),
    numberFact(
      'Operate',
      rollAt(operate),
      `Understanding numenera at its level${operate === level ? '' : ', as eased or hindered here'}. Unlocking is a separate task.`,
    ),
    ...stated('number', 'Datascribe', works('arrival') ? timeIn : vertice.timeIn, transcribing),
    ...stated('number', 'Realscribe', works('departure') ? timeOut : vertice.timeOut, transcribing),
    ...stated(
      'number',
      'Faulty',
      fault !== undefined && `Intellect defense ${rollAt(fault)}, or a glitch`,
      { reason: 'Those who fail pick up a glitch.' },
    ),
    ...noticeFacts(notice),
    ...detail('Stands in', area && area !== here && [mentionOf(map, area, from)], FOR_PLAYERS),
    ...detail('Leads to', here && inside && [mentionOf(map, inside, from)], FOR_PLAYERS),
    ...detail('Capacity', capacity?.toString()),
    ...detail('Delivers to', arrivesAt && [mentionOf(map, arrivesAt, from)]),
    ...stated('prose', 'Real side', vertice.realSide),
    ...stated('prose', 'Repair', vertice.repair),
    ...stated('prose', 'Decyphering', vertice.decyphering),
    ...lockFacts(map, lock, { here: from }),
  ];
}
