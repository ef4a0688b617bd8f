import { ITEM_KINDS, KEY_KINDS, KEY_USES, OCCUPANT_KINDS, PRESENCES } from '../model/contents';
import { COLOURS, FRAME_SIZES, LABEL_SIDES, SHAPES, SHORES } from '../model/drawing';
import { QUALITY_KINDS, STATS } from '../model/fields';
import { BARRIER_STATES, VERTICE_VARIANTS } from '../model/links';
import { HAZARD_TRIGGERS, type Lock } from '../model/locks';
import { MAX_TIER } from '../model/story';
import {
  choice,
  flag,
  level,
  line,
  many,
  name,
  number,
  PRESENT,
  text,
  vocabulary,
  within,
  words,
  type Attribute,
} from './attribute';

const LEVEL: Attribute = { ...level('level', 'level'), aliases: ['l', 'lv', 'lvl'] };
const COUNT: Attribute = { ...number('x', 'count', 1), usual: 1 };
const ONE_WAY: Attribute = { ...flag('one-way', 'oneWay'), aliases: ['oneway'] };
const RUMOUR = line('rumour', 'rumour');
const INTRUSION: Attribute = {
  ...line('intrusion', 'intrusions'),
  aliases: ['intrusions', 'gm intrusion', 'gm intrusions'],
};
const MARKS = [flag('hidden', 'hidden'), flag('rumoured', 'rumoured'), flag('pinned', 'pinned')];
const PROSE = [line('read aloud', 'readAloud'), line('notes', 'notes'), RUMOUR];
const CARRIER = name('carried by', 'carrier', 'creature');

/** For a bullet that would otherwise have nothing after its colon. */
function unnamed(path = 'name'): Attribute {
  return { ...flag('unnamed', path, ''), usual: '' };
}

function steps(word: string, path: string): Attribute {
  return number(word, path, -10, 10);
}

function part(word: string, path: string): Attribute {
  return { word, path, takes: 'text', always: true };
}

const GLITCH = within('glitch', [
  flag('major glitch', 'severity', 'major'),
  flag('obvious glitch', 'obvious'),
  flag('contagious glitch', 'contagious'),
  level('glitch difficulty', 'difficulty'),
  choice('glitch defense', 'defense', STATS),
  part('glitch', 'effect'),
]);

const HAZARD = within('hazard', [
  part('hazard', 'text'),
  number('hazard damage', 'damage'),
  number('hazard damage per level', 'damagePerLevel'),
  { ...choice('hazard defense', 'defense', STATS), usual: 'speed' },
  many(choice('hazard on', 'triggers', HAZARD_TRIGGERS)),
  choice('hazard hits', 'targets', ['operator', 'some', 'everyone']),
  name('hazard sends to', 'redirect', 'frame'),
]);

const OPENING = [
  many(name('key', 'keys', 'key')),
  flag('any key', 'anyKey'),
  { ...flag('soulstealing', 'soulstealing'), aliases: ['soul stealing'] },
  number('soul cost', 'soulCost'),
  { ...choice('task', 'task.skill', [...STATS, 'numenera']), usual: undefined },
  { ...steps('task hindered', 'task.hindered'), usual: 0 },
  text('task failure', 'task.onFailure'),
  text('admits', 'admits'),
  steps('clue eased', 'clueEased'),
  flag('guarded lock', 'guarded'),
];

function lock(stops: Lock['stops'], lockLevel = level('lock level', 'level')): Attribute[] {
  return [
    flag('locked', 'lock', PRESENT),
    ...within('lock', [
      lockLevel,
      ...OPENING,
      { ...choice('lock stops', 'stops', ['both', 'arrival', 'departure']), usual: stops },
      text('timer', 'timer'),
      choice('intruders', 'intruders', ['nothing', 'attacked', 'expelled']),
    ]),
  ];
}

function drawing(...attributes: Attribute[]): Attribute[] {
  return [
    ...attributes,
    choice('colour', 'colour', COLOURS),
    choice('label side', 'labelSide', LABEL_SIDES),
  ].map((attribute) => ({ ...attribute, usual: undefined, drawing: true }));
}

/** These say how mentions pair up, and are no fields of the link. */
const PAIRING = [number('link', 'link'), flag('way back', 'wayBack')];

export const TITLE = vocabulary(
  number('tier', 'tier', 1, MAX_TIER),
  RUMOUR,
  INTRUSION,
  { ...number('kick rows', 'houseRules.kickRows', 3, 4), usual: 3 },
  choice('effort limit', 'houseRules.effortLimit', ['per-roll', 'whole-job']),
  choice('hazard on', 'houseRules.hazardOn', ['last-roll', 'any-roll']),
  many(line('ruleset', 'activeRulesets')),
);

export const CHAPTER = vocabulary(flag('chapter', 'chapter'), INTRUSION);

export const NODE = vocabulary(
  flag('real', 'real'),
  LEVEL,
  lock('arrival'),
  flag('sealed', 'sealed'),
  flag('ancient layer', 'ancientLayer'),
  flag('no node', 'loose'),
  MARKS,
  drawing(choice('shore', 'shore', SHORES)),
  GLITCH,
  line('theme', 'theme'),
  line('voice', 'voice'),
  line('group', 'group'),
  RUMOUR,
  line('hearsay', 'hearsay'),
  { ...line('oddity', 'oddities'), aliases: ['oddities'] },
  INTRUSION,
);

export const FRAME = vocabulary(
  LEVEL,
  flag('entry', 'entry'),
  flag('goal', 'goal'),
  COUNT,
  lock('arrival'),
  MARKS,
  flag('transparent', 'transparent'),
  flag('one-way sight', 'oneWaySight'),
  flag('all adjacent', 'allAdjacent'),
  flag('moving', 'moving'),
  flag('cramped', 'cramped'),
  flag('unlinked', 'unlinked'),
  number('number', 'number', 1, 1e6),
  drawing(
    { word: 'emblem', path: 'emblem', takes: 'emblem' },
    { word: 'size', path: 'size', takes: 'scale', min: FRAME_SIZES.least, max: FRAME_SIZES.most },
    choice('shape', 'shape', SHAPES),
  ),
  text('count', 'countText'),
  GLITCH,
  name('ejects to', 'ejects.to', 'frame'),
  text('ejects when', 'ejects.when'),
  line('environment', 'environment'),
  many(line('feature', 'features')),
  line('held by', 'heldBy'),
  line('countdown', 'countdown'),
  RUMOUR,
  INTRUSION,
);

export const BARRIER = vocabulary(
  words('state', BARRIER_STATES),
  LEVEL,
  MARKS,
  flag('transparent', 'transparent'),
  ONE_WAY,
  flag('damaged', 'damaged'),
  flag('mobile', 'mobile'),
  OPENING,
  HAZARD,
  GLITCH,
  PAIRING,
  text('name', 'name'),
  line('appearance', 'appearance'),
  line('input', 'input'),
  line('input time', 'inputTime'),
  line('stays open', 'staysOpen'),
  line('pass free', 'passFree'),
  line('condition', 'condition'),
  PROSE,
);

export const CONDUIT = vocabulary(
  ONE_WAY,
  MARKS,
  flag('way in', 'wayIn'),
  flag('way out', 'wayOut'),
  words('damage', ['bouncing', 'hurting']),
  ['intermittent', 'temporary', 'kinked', 'suppressed', 'destroyed'].map((word) =>
    flag(word, word),
  ),
  within('end', [
    flag('arrival only', 'flow', 'arrival'),
    flag('departure only', 'flow', 'departure'),
    flag('hidden here', 'hidden'),
    ...lock('both', LEVEL),
    ...HAZARD,
    line('appearance', 'appearance'),
  ]),
  within('discriminator', [
    part('discriminator', 'test'),
    name('tests for', 'testsFor', 'thing'),
    flag('judged by the GM', 'judged'),
    { ...number('pass end', 'pass'), usual: 1 },
    { ...number('fail end', 'fail'), usual: 2 },
    { ...number('apparent end', 'apparent'), usual: 1 },
  ]),
  PAIRING,
  text('name', 'name'),
  line('condition', 'condition'),
  PROSE,
);

export const VERTICE = vocabulary(
  unnamed(),
  LEVEL,
  flag('in only', 'direction', 'in'),
  flag('out only', 'direction', 'out'),
  { ...flag('two-way', 'direction', 'both'), usual: 'both' },
  words('variants', VERTICE_VARIANTS).map((variant) =>
    many(
      variant.word === 'no-real-side' ? { ...variant, aliases: ['no fixed real side'] } : variant,
    ),
  ),
  lock('both').map((each) => (each.word === 'locked' ? { ...each, aliases: ['keyed'] } : each)),
  MARKS,
  number('capacity', 'capacity'),
  { ...steps('eased', 'eased'), usual: 0 },
  name('stands in', 'standsIn', 'frame'),
  name('arrives at', 'arrivesAt', 'frame'),
  line('real side', 'realSide'),
  line('time in', 'timeIn'),
  line('time out', 'timeOut'),
  line('repair', 'repair'),
  line('decyphering', 'decyphering'),
  PROSE,
);

export const KEY = vocabulary(
  unnamed(),
  LEVEL,
  words('use', KEY_USES, 'reusable'),
  choice('kind', 'kind', KEY_KINDS),
  { ...number('copies', 'copies', 1), usual: 1, aliases: ['x'] },
  flag('master', 'master'),
  { ...flag('brought', 'brought'), aliases: ['brought by the party'] },
  flag('damaged', 'damaged', PRESENT),
  { ...level('assets', 'damaged.assets'), usual: 3 },
  flag('fires hazard', 'damaged.firesHazard'),
  MARKS,
  CARRIER,
  PROSE,
);

export const CREATURE = vocabulary(
  unnamed(),
  COUNT,
  LEVEL,
  { ...number('health', 'health'), aliases: ['hp'] },
  number('armor', 'armor'),
  number('damage', 'damage'),
  words('kind', OCCUPANT_KINDS, 'creature'),
  choice('presence', 'presence', PRESENCES),
  text('count', 'countText'),
  MARKS,
  GLITCH,
  text('catalogue', 'catalogue'),
  line('trigger', 'trigger'),
  { ...line('appearance', 'look'), aliases: ['look', 'looks'] },
  { ...line('motive', 'motive'), aliases: ['motives'] },
  line('knows', 'knows'),
  PROSE,
  INTRUSION,
);

export const ITEM = vocabulary(
  unnamed(),
  COUNT,
  words('kind', ITEM_KINDS.slice(1)),
  LEVEL,
  { word: 'level formula', aliases: ['level'], path: 'levelFormula', takes: 'dice' },
  text('depletion', 'depletion'),
  MARKS,
  GLITCH,
  CARRIER,
  text('catalogue', 'catalogue'),
  PROSE,
);

export const QUALITY = vocabulary(
  unnamed('text'),
  choice('kind', 'kind', QUALITY_KINDS),
  number('damage per round', 'damage'),
  flag('intermittent', 'intermittent'),
  flag('lingers', 'lingers'),
  name('unless key', 'unlessKey', 'key'),
  text('condition', 'condition'),
);

export const CAPTION = vocabulary(
  unnamed('text'),
  flag('large', 'size', 'large'),
  flag('for players', 'forPlayers'),
);

export const PLANE = vocabulary(unnamed(), line('notes', 'notes'));

export const LOOK = vocabulary(name('plane', 'plane', 'plane'), line('scenery', 'scenery'));
