import { playSchema } from '../../shared/model/log';

/**
 * A record of play with every kind of fact and change, over a map that has the given elements:
 * two adjacent frames, a barrier, a key and an occupant.
 */
export function fullPlay({ frames: [near, far], barrier, key, occupant }) {
  const pools = { might: 10, speed: 16, intellect: 10 };
  const site = { on: barrier };
  const den = 'frame_play-5-1';
  const quality = { text: 'Gravity spike', kind: 'damage', damage: 5 };
  const effect = (id, fields) => ({ kind: 'effect', effect: { id, ...fields } });
  const log = [
    { lines: ['The first night'], heading: true },
    {
      lines: ['Ana and Bo join.'],
      facts: [
        { kind: 'sheet', sheet: { id: 1, name: 'Ana', tier: 2, armor: 1, pools } },
        { kind: 'sheet', sheet: { id: 2, name: 'Bo', pools } },
        { kind: 'move', who: [1, 2], to: near },
        { kind: 'seen', ids: [far] },
      ],
    },
    {
      lines: ['Ana kicks the barrier, and fails.'],
      rolls: [{ field: 'Ana: kick', dice: 'd20', results: [7], outcome: 'failure against 6 (18)' }],
      facts: [
        { kind: 'time', seconds: 60 },
        { kind: 'attempt', site, successes: 1, failuresInARow: 1 },
        { kind: 'soulcore', who: 1, by: -9 },
        { kind: 'glitches', who: 1, glitches: [{ name: 'Siren', text: 'She wails.' }] },
        effect(3, { name: 'Hindered 2', mark: 'hindered', site, after: 14_400, lasts: 14_400 }),
      ],
    },
    {
      lines: ['Bo fights for the key, and looks for the way on.'],
      facts: [
        { kind: 'health', occupant, by: -4 },
        effect(4, { changes: [{ kind: 'shift', thing: key }] }),
        { kind: 'key', key, who: 2 },
        { kind: 'copy-spent', key },
        {
          kind: 'search',
          search: { name: 'The far frame', goal: far, level: 3, successes: 1, rolledIn: near },
        },
      ],
    },
    {
      lines: ['Bo fights on, and is the worse and the richer for it.'],
      facts: [
        { kind: 'ruling', id: 'weapon.heavy', value: 7 },
        { kind: 'fight', place: near, fight: { round: 2, foes: [occupant], first: [2] } },
        { kind: 'arms', who: 2, arms: { weapon: 'heavy', pool: 'might' } },
        { kind: 'wound', occupant, member: 1, left: 2 },
        { kind: 'track', who: 2, steps: 1 },
        { kind: 'pools', who: 2, pools },
        { kind: 'fight', place: near },
        { kind: 'recovery', who: 2, day: 0, made: 1 },
        { kind: 'ruleset', ruleset: 'shadowlands', who: 1, data: { aura: 'Cracked' } },
        { kind: 'xp', who: 2, by: 2 },
        { kind: 'carries', who: 2, things: [{ name: 'Lamp', kind: 'artifact', level: 3 }] },
      ],
    },
    {
      lines: ['They empty their pockets.'],
      facts: [
        effect(5, {
          name: 'Cozy frame',
          changes: [
            {
              kind: 'add',
              frames: [{ id: den, name: 'Den', level: 2, number: 101 }],
              barriers: [{ id: 'barrier_play-5-2', from: near, to: den }],
            },
          ],
        }),
        effect(6, {
          name: 'Universal lock',
          lasts: 100_800,
          changes: [{ kind: 'lock', on: barrier, level: 6 }],
        }),
        effect(7, {
          name: 'Barrier breach',
          lasts: 180,
          changes: [{ kind: 'unlock', on: barrier }],
        }),
        effect(8, {
          name: 'A spike, stilled',
          changes: [
            { kind: 'quality', frame: near, quality },
            { kind: 'suppress', frame: near, quality },
          ],
        }),
        effect(9, { name: '+1 Armor', mark: 'armor', who: 2, level: 1, lasts: 3600 }),
        effect(10, { name: 'Meld frame', changes: [{ kind: 'meld', frame: den, into: near }] }),
        { kind: 'end', effect: 10 },
      ],
    },
    {
      lines: ['A framebreaker eats the den, which is restored.'],
      facts: [
        effect(11, {
          name: 'Framebreaker',
          menace: { kind: 'framebreaker', level: 7, waves: [[den], [far]], due: 80 },
        }),
        effect(12, { name: 'Deleted: Den', changes: [{ kind: 'delete', frames: [den] }] }),
        { kind: 'wave', effect: 11, left: 1, due: 100 },
        { kind: 'restore', frames: [den] },
      ],
    },
    {
      lines: ['Ana realscribes.'],
      facts: [
        {
          kind: 'depart',
          who: 1,
          as: 'realscribed',
          pools: { might: 10, speed: 10, intellect: 7 },
        },
      ],
    },
  ];
  return playSchema.parse({ log });
}
