import type { Vertice } from '../model/links';
import type { AtlasMap } from '../model/map';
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

export function verticeFacts(map: AtlasMap, vertice: Vertice): Fact[] {
  const { level, operate, timeIn, timeOut, lock, fault, notice } = verticeNumbers(map, vertice);
  const { frame, direction, variants, arrivesAt, capacity } = vertice;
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
    ...detail('Capacity', capacity?.toString()),
    ...detail('Delivers to', arrivesAt && [mentionOf(map, arrivesAt, frame)]),
    ...stated('prose', 'Real side', vertice.realSide),
    ...stated('prose', 'Repair', vertice.repair),
    ...stated('prose', 'Decyphering', vertice.decyphering),
    ...lockFacts(map, lock, { here: frame }),
  ];
}
