import {
  keySchema,
  type Detail,
  type Item,
  type Key,
  type Occupant,
} from '../../../shared/model/contents';
import { itemsWith, keysWith } from '../../../shared/model/lookup';
import { TRAIT_LABELS, traitOf, type Trait } from '../../../shared/model/traits';
import { occupantNumbers } from '../../../shared/rules/contents';
import { inheriting, when, type Field, type Form } from '../field';
import { choice, flag } from '../fields/choices';
import { fold, list, part } from '../fields/groups';
import { level, LEVELS, number, optionalNumber } from '../fields/numbers';
import { either } from '../fields/references';
import { related } from '../fields/related';
import { name, prose, text } from '../fields/texts';
import { addingA } from './adders';
import {
  count,
  countText,
  glitch,
  hidden,
  notes,
  pinned,
  readAloud,
  rumour,
  rumoured,
} from './common';
import { intrusions } from './story';

const whereabouts = either('Where it is', 'Off the map', [
  ['frame', 'frames'],
  ['carrier', 'occupants'],
]);

const story = fold<Key | Item | Occupant>('Story', [readAloud, rumour, rumoured, pinned]);

const details = list<'details', Detail>('details', {
  label: 'Detail',
  plural: 'details',
  make: () => ({ label: '', text: '' }),
  fields: [text('label', 'Heading', 'Combat'), prose('text', 'Text')],
});

export const keyForm: Form<Key> = {
  usual: [
    name,
    whereabouts,
    choice('kind', 'Kind', {
      dataform: 'Dataform',
      code: 'Code',
      cypher: 'Cypher',
      recording: 'Recording',
      soulcore: 'Soulcore',
      class: 'Class of thing',
    }),
    choice('use', 'Use', {
      reusable: 'Reusable',
      'single-use': 'Single use',
      kept: 'Kept by the lock',
      moved: 'Moved by the lock',
      'once-per-creature': 'Once each',
    }),
    optionalNumber('level', 'Level', 'That of its lock', LEVELS),
    hidden,
    notes,
  ],
  more: [
    fold<Key>('Unusual key', [
      number('copies', 'Copies', { min: 1 }, 1),
      flag('master', 'Master key'),
      flag('brought', 'Brought by the party', 'They hold it from the start'),
      part<'damaged', NonNullable<Key['damaged']>>('damaged', {
        label: 'Damage',
        make: () => keySchema.shape.damaged.unwrap().parse({}),
        fields: [
          number('assets', 'Assets it gives', LEVELS),
          flag('firesHazard', 'Fires the hazard'),
        ],
      }),
    ]),
    story,
  ],
};

/** A number of the stat block, shown as the rules would have it while it is not set. */
function stat(
  key: 'level' | 'health' | 'damage',
  from: string,
  field: Field<Occupant>,
): Field<Occupant> {
  return inheriting<Occupant>(
    (occupant, map) => ({
      value: occupantNumbers(map, { ...occupant, [key]: undefined })[key],
      from,
    }),
    field,
  );
}

/** Not asked for twice, where the stat block has it already. */
function trait(key: Trait, example: string): Field<Occupant> {
  return when<Occupant>(
    (occupant) => occupant[key] !== '' || traitOf(occupant, key) === '',
    prose(key, TRAIT_LABELS[key], example),
  );
}

export const occupantForm: Form<Occupant> = {
  usual: [
    name,
    choice('kind', 'Kind', {
      creature: 'Creature',
      npc: 'NPC',
      daemon: 'Daemon',
      ghost: 'Ghost',
      evo: 'Evo',
      voice: 'Voice',
      husk: 'Husk',
    }),
    count,
    stat('level', 'from its place', level),
    stat('health', 'from its level', optionalNumber('health', 'Health')),
    stat('damage', 'from its level', optionalNumber('damage', 'Damage')),
    optionalNumber('armor', 'Armor', 'None'),
    either('Where it is', 'Off the map', [
      ['node', 'nodes'],
      ['frame', 'frames'],
    ]),
    hidden,
    notes,
    related<Occupant>(
      'Carries',
      (map, { id }) => [...keysWith(map, id), ...itemsWith(map, id)],
      ({ id }) => [addingA('keys', { carrier: id }), addingA('items', { carrier: id })],
    ),
  ],
  more: [
    fold<Occupant>('Character', [
      trait('look', 'A stoop of wet brass, with too many elbows'),
      trait('motive', 'To close the ledger at last'),
      trait('knows', 'Who took the seal'),
    ]),
    fold<Occupant>('Stat block', [details, intrusions, glitch]),
    fold<Occupant>('Presence', [
      choice(
        'presence',
        'Found',
        {
          inside: 'Inside',
          exterior: 'On the exterior',
          wandering: 'Wandering',
          spawned: 'When spawned',
          carried: 'Carried',
          instances: 'In several instances',
        },
        { look: 'wide' },
      ),
      text('trigger', 'Appears when', 'the alarm sounds'),
      countText,
    ]),
    story,
  ],
};

export const itemForm: Form<Item> = {
  usual: [
    name,
    whereabouts,
    choice('kind', 'Kind', {
      other: 'Other',
      cypher: 'Cypher',
      artifact: 'Artifact',
      vehicle: 'Vehicle',
      oddity: 'Oddity',
      installation: 'Installation',
    }),
    count,
    optionalNumber('level', 'Level', 'None', LEVELS),
    hidden,
    notes,
  ],
  more: [
    fold<Item>('Stat block', [
      text('levelFormula', 'Level formula', '1d6 + 2'),
      text('depletion', 'Depletion', '1 in 1d20'),
      details,
      glitch,
    ]),
    story,
  ],
};
