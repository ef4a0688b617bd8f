import type { Route } from '../../analysis/routes';
import { nameOf, type AtlasMap } from '../../model/map';
import { counted } from '../../text/wording';
import { choice, frame, list, number, oneOf, type Field } from '../field';
import { goalsOf, routeAmong, writeRoute } from '../route-among';
import { calculator, percent, signed, type RulesetLine } from '../ruleset';
import { setUpOf, making, runnerNamed, runnerNames, spriteNamed, spriteNames } from './fields';
import {
  chanceAtOrUnder,
  chanceToHit,
  MANOEUVRES,
  MOVEMENTS,
  writeDamage,
  writeStats,
  type Stats,
} from './hero';
import { statsOfRunner } from './runners';
import { chanceUnseen, quietestRoute, waysIn, type Sneak } from './sneaking';
import { statsOfSprite } from './sprites';

function choiceAmong<K extends string>(
  label: string,
  table: Record<K, { label: string }>,
  usual: NoInfer<K>,
  note: (key: K) => string = () => '',
): Field<K> {
  const option = (key: K): [K, string] => [key, table[key].label + note(key)];
  // Object.keys forgets the key type.
  return choice(label, [
    option(usual),
    ...(Object.keys(table) as K[]).filter((key) => key !== usual).map(option),
  ]);
}

const movement = choiceAmong(
  'Movement',
  MOVEMENTS,
  'normal',
  (key) => ` (Stealth ${signed(MOVEMENTS[key].stealth)})`,
);

const SNEAK_FIELDS = {
  from: frame('From', 'The best way in'),
  to: frame('To', 'The goal'),
  runner: oneOf('Runner', runnerNames, 'One with no Stealth'),
  sprites: number('Sprites brought', 0),
  movement,
  legs: list(
    'Legs at another pace',
    'leg',
    { into: frame('Into', 'Choose a frame'), movement },
    (leg, map) => ({
      summary: `${MOVEMENTS[leg.movement].label} into ${leg.into ? nameOf(map, leg.into) : '…'}`,
    }),
  ),
};

export const crossingUnseen = calculator('Crossing unseen', SNEAK_FIELDS, (map, values) => {
  const [starts, goals] = [
    values.from ? [values.from] : waysIn(map),
    values.to ? [values.to] : goalsOf(map),
  ];
  if (goals.length === 0)
    return { lines: [], faults: { to: 'Choose a frame, or mark one as the goal.' } };
  const runner = runnerNamed(map, values.runner);
  const sneak: Sneak = {
    stealth: runner ? statsOfRunner(runner).stealth : 0,
    travellers: 1 + values.sprites,
    movementInto: (id) =>
      values.legs.find(({ into }) => id && into === id)?.movement ?? values.movement,
  };
  const quietest = quietestRoute(map, starts, goals, sneak);
  const shortest = routeAmong(map, starts, goals, ({ actions }) => [actions, 0]);
  if (!quietest || !shortest)
    return { lines: [{ label: 'Route', text: 'There is no way there.' }] };
  const line = (label: string, route: Route): RulesetLine => ({
    label,
    text: `${percent(chanceUnseen(map, route, sneak))} unseen: ${writeRoute(map, route)}`,
  });
  return {
    route: quietest.elements,
    lines: [line('Quietest', quietest), line('Shortest', shortest)],
  };
});

function statsNamed(map: AtlasMap, name: string): Stats | undefined {
  const [runner, sprite] = [runnerNamed(map, name), spriteNamed(map, name)];
  return runner ? statsOfRunner(runner) : sprite && statsOfSprite(sprite);
}

const everyone = (map: AtlasMap): string[] => [...runnerNames(map), ...spriteNames(map)];

const FIGHT_FIELDS = {
  actor: oneOf('Who acts', everyone),
  target: oneOf('Against', everyone, 'Nobody'),
  movement,
  manoeuvre: choiceAmong('Manoeuvre', MANOEUVRES, 'attack'),
};

export const manoeuvring = calculator('Movement and manoeuvres', FIGHT_FIELDS, (map, values) => {
  const [actor, target] = [
    statsNamed(map, values.actor || (everyone(map)[0] ?? '')),
    statsNamed(map, values.target),
  ];
  if (!actor) return { lines: [], faults: { actor: 'Name a runner or a sprite in Set-up first.' } };
  const rules = setUpOf(map);
  const [move, manoeuvre] = [MOVEMENTS[values.movement], MANOEUVRES[values.manoeuvre]];
  const ocv = manoeuvre.ocv === undefined ? undefined : actor.ocv + manoeuvre.ocv;
  const [dcv, stealth, perception] = [
    actor.dcv + move.dcv + manoeuvre.dcv,
    actor.stealth + move.stealth,
    actor.perception + move.perception,
  ];
  const harm =
    values.manoeuvre === 'bind'
      ? 'restrains'
      : `damage ${writeDamage(actor.dc + manoeuvre.dc, rules)}`;
  const lines = [
    { label: 'Attack', text: ocv === undefined ? 'none' : `OCV ${ocv}, ${harm}` },
    { label: 'Defense', text: `DCV ${dcv}` },
    {
      label: 'Senses',
      text: `Perception ${perception}- (${percent(chanceAtOrUnder(perception))}), Stealth ${signed(stealth)}`,
    },
  ];
  if (!target) return { lines };
  if (ocv !== undefined)
    lines.push({ label: 'Hits', text: percent(chanceToHit(ocv, target.dcv, rules)) });
  lines.push(
    { label: 'Is hit', text: percent(chanceToHit(target.ocv, dcv, rules)) },
    { label: 'Is spotted', text: percent(chanceAtOrUnder(target.perception - stealth)) },
  );
  return { lines };
});

export const spriteDamage = calculator(
  'Damage to a sprite',
  {
    sprite: oneOf('Sprite', spriteNames),
    lost: number('Int already lost', 0),
    damage: number('Damage rolled', 0),
  },
  (map, { lost, damage, ...values }) => {
    const sprite = spriteNamed(map, values.sprite) ?? setUpOf(map).sprites[0];
    if (!sprite) return { lines: [], faults: { sprite: 'Add a sprite first.' } };
    const intLost = lost + Math.max(0, damage - sprite.armor);
    const stats = statsOfSprite(sprite, intLost);
    const label = sprite.name || 'Unnamed';
    if (stats.int === 0) return { lines: [{ label, text: 'Vanishes, at Int 0' }] };
    const repair = sprite.selfRepair && counted(Math.ceil(intLost / sprite.selfRepair), 'turn');
    return {
      lines: [
        { label, text: writeStats(stats, setUpOf(map)) },
        {
          label: 'Int lost',
          text: `${intLost}${intLost && repair ? `, repaired in ${repair}` : ''}`,
        },
      ],
    };
  },
);

export const buildTimes = calculator(
  'Build times',
  { runner: oneOf('Runner', runnerNames) },
  (map, values) => {
    const { runners, sprites } = setUpOf(map);
    const runner = runnerNamed(map, values.runner) ?? runners[0];
    if (!runner) return { lines: [], faults: { runner: 'Add a runner first.' } };
    return {
      lines: sprites.map((sprite) => ({
        label: sprite.name || 'Unnamed',
        text: making(map, runner, sprite).text,
      })),
    };
  },
);
