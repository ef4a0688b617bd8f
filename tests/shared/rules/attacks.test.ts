import { describe, expect, it } from 'vitest';
import { STATS } from '../../../shared/model/fields';
import { attacksOf, defenseLevel } from '../../../shared/rules/attacks';
import { mapWith, named } from '../../support/maps';

/** A level 3 creature that deals 4 damage. */
function wasp(details, fields = {}) {
  const map = mapWith({ nodes: { Yard: ['Gate'] } }, (add, id) =>
    add('occupants', {
      name: 'Wasp',
      frame: id('Gate'),
      damage: 4,
      details: Object.entries(details).map(([label, text]) => ({ label, text })),
      ...fields,
    }),
  );
  return [map, named(map, 'Wasp')] as const;
}

const blow = (fields) => ({
  defense: 'speed',
  level: 3,
  damage: 0,
  damageIfPassed: 0,
  ignoresArmor: false,
  steps: 0,
  eachRound: false,
  effect: '',
  ...fields,
});
const blowsOf = (text) => attacksOf(...wasp({ Attack: text }))[0].blows;

/** Against Might, Speed and Intellect, and then the level of its attack. */
function levelsOf(text) {
  const creature = wasp({ Modifications: text });
  const defenses = STATS.map((stat) => defenseLevel(...creature, stat));
  return [...defenses, attacksOf(...creature)[0].blows[0].level].join(' ');
}

describe('modifications', () => {
  it.each([
    ['Speed defense as level 4; attacks as level 5', '3 4 3 5'],
    ['defends as level 7', '7 7 7 3'],
    ['Speed defense as level 2 due to size. All defenses as level 6.', '6 2 6 3'],
    ['Speed defense as level 2 due to size and speed, Might defence as level 5 (15)', '5 2 3 3'],
    ['Stealth, attacks, and Speed and Intellect defense rolls as level 6', '3 6 6 6'],
    ['Attacks as level 5 and Might defense as level 4', '4 3 3 5'],
    ['Perception as level 8; Speed\ndefense as level\n5', '3 5 3 3'],
    ['Speed defense: 5\nattack 6', '3 5 3 6'],
    ['Level 6 for Intellect defense', '3 3 6 3'],
    ['Speed tasks and perception as level 6', '3 3 3 3'],
    ['Resists mental attacks as level 7; defense against poison as level 9', '3 3 3 3'],
    ['Speed defense as level 6 when flying; attacks as level 7 from hiding', '3 3 3 3'],
    ['Attacks as level 40', '3 3 3 3'],
  ])('reads %j', (text, levels) => {
    expect(levelsOf(text)).toBe(levels);
  });

  it('are not looked for under other labels', () => {
    expect(defenseLevel(...wasp({ Use: 'Defends as level 7' }), 'speed')).toBe(3);
  });
});

describe('attacks', () => {
  it('are a plain one where none is stated', () => {
    expect(attacksOf(...wasp({ Combat: 'Stings for 9 damage.', 'Attacker’s note': 'x' }))).toEqual([
      { name: 'Attack', text: '', targets: 'one', blows: [blow({ damage: 4 })] },
    ]);
  });

  it('take their names from their labels', () => {
    const attacks = attacksOf(...wasp({ 'Attack: Drain': '', 'attack (tail)': '', Attack: '' }));
    expect(attacks.map(({ name }) => name)).toEqual(['Drain', 'Tail', 'Attack']);
  });

  it('follow the creature’s damage, and its attack modification on the first roll', () => {
    const details = {
      Modifications: 'Attacks as level 5',
      Attack: 'Speed defense or its usual damage, then Might defense or 2 more damage.',
    };
    const [{ text, blows }] = attacksOf(...wasp(details, { damage: 9 }));
    expect(text).toBe('Speed defense or 9 damage, then Might defense or 2 more damage.');
    expect(blows).toEqual([blow({ level: 5, damage: 9 }), blow({ defense: 'might', damage: 2 })]);
  });

  it.each([
    ['Area: Speed defense or 2 damage', 'area'],
    ['Everyone in the frame: Speed defense or 2 damage', 'everyone'],
    ['Speed defense or 2 damage. Everyone laughs: it is funny.', 'one'],
  ])('finds the targets of %j', (text, targets) => {
    expect(attacksOf(...wasp({ Attack: text }))).toMatchObject([
      { targets, blows: [{ damage: 2 }] },
    ]);
  });

  it.each([
    [
      'Speed defense or 1 damage (ignores Armor), then Intellect defense or one step down the damage track.',
      [
        { damage: 1, ignoresArmor: true },
        { defense: 'intellect', steps: 1 },
      ],
    ],
    [
      'Level 7 Might defense or take 7 points of damage, ignoring armour, and move two steps down the damage track',
      [{ defense: 'might', level: 7, damage: 7, ignoresArmor: true, steps: 2 }],
    ],
    ['Speed defense 9 or 17 damage (6 if passed).', [{ level: 9, damage: 17, damageIfPassed: 6 }]],
    ['Speed defense (hindered 2) or 4 damage', [{ level: 5, damage: 4 }]],
    ['No roll: 1 ambient damage', [{ defense: undefined, damage: 1, ignoresArmor: true }]],
    ['5 damage', [{ damage: 5 }]],
    [
      'Might or 2 damage a round until pulled off. It hums.',
      [{ defense: 'might', damage: 2, eachRound: true, effect: 'Until pulled off. It hums.' }],
    ],
    [
      'Speed defense or 3 Speed damage and the victim is held, then it flees.',
      [{ damage: 3, effect: 'It is Speed damage. The victim is held. Then it flees.' }],
    ],
  ])('reads %j', (text, blows) => {
    expect(blowsOf(text)).toEqual(blows.map(blow));
  });

  it.each([
    ['Speed defense or 2d6 damage.', '2d6 damage.'],
    ['Speed defense or 3-10 damage.', '3-10 damage.'],
    ['Speed defense or 5 damage to objects.', '5 damage to objects.'],
    ['Heals an ally of 6 damage.', 'Heals an ally of 6 damage.'],
    ['Level 40 Speed defense or 6 damage.', 'Level 40 Speed defense or 6 damage.'],
  ])('takes no number from %j', (text, effect) => {
    expect(blowsOf(text)).toEqual([blow({ effect })]);
  });

  it('gets through long text of any kind', () => {
    for (const piece of [
      ' ',
      '1',
      'speed and ',
      'x as level 1 ',
      ', then a',
      '. ',
      'a round ',
      '(',
    ]) {
      const text = piece.repeat(400_000 / piece.length);
      const [{ blows }] = attacksOf(...wasp({ Modifications: text, Attack: `Might or ${text}x` }));
      expect(blows).toMatchObject([{ defense: 'might', level: 3, damage: 0 }]);
    }
  });
});
