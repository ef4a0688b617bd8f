import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MIGRATIONS } from '../../../shared/file/migrations';
import { parseProject } from '../../../shared/file/parse-project';
import { FORMAT_VERSION, projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { allLinks } from '../../../shared/model/wiki-links';
import { mapWithEveryField } from '../../support/every-field';
import { expectWhole, fileWith } from '../../support/invariants';
import { randomMap } from '../../support/random-map';

const saved = serialiseProject(projectOf(randomMap(1)));
const frames = (...list) =>
  list.map((fields, index) => ({ id: `frame_${index + 1}`, name: `F${index + 1}`, ...fields }));

describe('saving and opening', () => {
  it('gives the same map again', () => {
    for (let seed = 0; seed < 30; seed++) expectWhole(randomMap(seed));
  });

  it('keeps every field', () => {
    const { project, repairs } = parseProject(fileWith(mapWithEveryField())).value;
    expect(repairs).toEqual([]);
    expect(JSON.parse(serialiseProject(project)).map).toEqual(mapWithEveryField());
  });

  it('writes fields in one order, however they came', () => {
    const text = (node) =>
      serialiseProject(parseProject(fileWith({ nodes: [node] })).value.project);
    expect(text({ level: 2, name: 'A', id: 'node_1', hidden: false })).toBe(
      text({ id: 'node_1', name: 'A', level: 2 }),
    );
  });

  it('reads a file with a byte-order mark and Windows line ends', () => {
    expect(parseProject(`\uFEFF${saved.replaceAll('\n', '\r\n')}`)).toEqual(parseProject(saved));
  });

  it('takes `__proto__` as a name like any other, and never as a field', () => {
    const text = fileWith({
      title: '__proto__',
      rulesets: { x: { y: 1 } },
      frames: frames({ z: { hidden: true } }),
    }).replace(/"[xz]":/g, '"__proto__":');
    const { map } = parseProject(text).value.project;
    expect([map.title, map.frames.frame_1.hidden, map.rulesets.y, {}.y]).toEqual([
      '__proto__',
      false,
      undefined,
      undefined,
    ]);
  });
});

describe('a file that cannot be opened', () => {
  const chain = frames(
    ...Array.from({ length: 34 }, (_, index) => (index > 0 ? { parent: `frame_${index}` } : {})),
  );

  it.each([
    ['empty', ' \n', /empty/],
    ['cut short', saved.slice(0, 500), /cut short.*line \d+/],
    ['with a bare word', saved.replace(/"version": \d+/, '"version": NaN'), /line 3, column 14/],
    ['broken', saved.replace(/("version": \d+),/, '$1'), /line 4, column 3/],
    ['of another kind', '{"cells": []}', /not a Datasphere Atlas project/],
    ['newer', fileWith({}, { version: FORMAT_VERSION + 1 }), /newer version/],
    ['of a junk version', fileWith({}, { version: 'x' }), /format version is "x"/],
    ['nested too deep as JSON', '['.repeat(100_000), /nested more than 64 deep/],
    ['nested too deep as frames', fileWith({ frames: chain }), /nested more than 32 deep/],
    ['too large', fileWith({ frames: Array(50_001).fill({}) }), /more than 50,000 frames/],
  ])('says so when it is %s', (_, text, cause) => {
    expect(parseProject(text).reason).toMatch(cause);
  });
});

describe('a damaged file', () => {
  const two = [{ frame: 'frame_1' }, { frame: 'frame_2' }];

  it.each([
    [
      'a level out of range',
      { nodes: [{ id: 'node_1', name: 'A', level: 14 }] },
      /“A”, level was 14, and is now 10/,
      (map) => map.nodes.node_1.level === 10,
    ],
    [
      'a level in words',
      { nodes: [{ id: 'node_1', level: 'high' }] },
      /level was "high"/,
      (map) => map.nodes.node_1.level === 1,
    ],
    [
      'an unknown field',
      { frames: frames({ flavour: 'red' }) },
      /flavour was "red"/,
      (map) => map.frames.frame_1.name === 'F1',
    ],
    [
      'one bad quality',
      { frames: frames({ qualities: [7, { text: 'Hot' }] }) },
      /qualities.0 was 7/,
      (map) => map.frames.frame_1.qualities[0].text === 'Hot',
    ],
    [
      'a missing node',
      { frames: frames({ node: 'node_9' }) },
      /refers to node_9/,
      (map) => !map.frames.frame_1.node,
    ],
    [
      'a barrier to nowhere',
      { frames: frames({}), barriers: [{ id: 'barrier_1', from: 'frame_1', to: 'frame_9' }] },
      /left out/,
      (map) => !map.barriers.barrier_1,
    ],
    [
      'a frame adjacent to itself',
      { frames: frames({}), barriers: [{ id: 'barrier_1', from: 'frame_1', to: 'frame_1' }] },
      /to itself/,
      (map) => !map.barriers.barrier_1,
    ],
    [
      'a nesting cycle',
      { frames: frames({ parent: 'frame_2' }, { parent: 'frame_1' }) },
      /inside itself/,
      (map) => !map.frames.frame_2.parent,
    ],
    [
      'a child in another node',
      {
        nodes: [{ id: 'node_1', level: 1 }],
        frames: frames({}, { parent: 'frame_1', node: 'node_1' }),
      },
      /another node/,
      (map) => !map.frames.frame_2.parent,
    ],
    [
      'a repeated id',
      { frames: frames({}, { id: 'frame_1' }) },
      /Two frames have the id frame_1/,
      (map) => Object.keys(map.frames).length === 2,
    ],
    [
      'a conduit with one end',
      { frames: frames({}), conduits: [{ id: 'conduit_1', ends: [two[0]] }] },
      /only one end/,
      (map) => map.conduits.conduit_1.ends.length === 2,
    ],
    [
      'a conduit nobody can enter',
      {
        frames: frames({}, {}),
        conduits: [{ id: 'conduit_1', ends: two.map((end) => ({ ...end, flow: 'arrival' })) }],
      },
      /entered and left/,
      (map) => map.conduits.conduit_1.ends[0].flow === 'both',
    ],
    [
      'a discriminator with no such end',
      {
        frames: frames({}, {}),
        conduits: [
          { id: 'conduit_1', ends: two, discriminator: { pass: 1, fail: 5, apparent: 1 } },
        ],
      },
      /fail end/,
      (map) => map.conduits.conduit_1.discriminator.fail === 1,
    ],
  ])('opens despite %s, with one report', (_, data, report, holds) => {
    const { project, repairs } = parseProject(fileWith(data)).value;
    expect(repairs.map(({ message }) => message)).toEqual([expect.stringMatching(report)]);
    expect(holds(project.map)).toBe(true);
    expectWhole(project.map);
  });

  it('gives a whole map or a reason, however its values are mangled', () => {
    const text = JSON.stringify(JSON.parse(fileWith(mapWithEveryField())), null, 1);
    const junk = fc.constantFrom(
      'null',
      '-1',
      '1e99',
      '2.5',
      '"frame_a"',
      '"frame_b"',
      '"frame_z"',
      '"node_a"',
      '[]',
      '{}',
      '[[]]',
      'true',
      '""',
    );
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(), junk), { minLength: 1, maxLength: 12 }),
        (changes) => {
          const file = JSON.parse(text);
          const slots = [];
          const visit = (holder) => {
            for (const [key, value] of Object.entries(holder)) {
              slots.push([holder, key]);
              if (typeof value === 'object') visit(value);
            }
          };
          visit(file);
          for (const [at, value] of changes) {
            const [holder, key] = slots[at % slots.length];
            holder[key] = JSON.parse(value);
          }
          const result = parseProject(JSON.stringify(file));
          if (result.ok) expectWhole(result.value.project.map);
          else expect(result.reason).toMatch(/^It/);
        },
      ),
      { seed: 7, numRuns: 400 },
    );
  });
});

describe('migrations', () => {
  it('has one for each version before the current one', () => {
    expect(MIGRATIONS).toHaveLength(FORMAT_VERSION - 1);
  });

  it('keeps a link of format 1 on the oldest frame of its name', () => {
    const map = {
      nodes: [2, 1].map((order) => ({ id: `node_${order}`, name: `N${order}`, level: 1, order })),
      notes: '[[Hall]]',
      frames: frames(
        { name: 'Hall', node: 'node_2', number: 1 },
        { name: 'Hall', node: 'node_1', number: 1, notes: '[[hall|back there]] [[Nothing]]' },
      ),
    };
    const targets = (version) =>
      allLinks(parseProject(fileWith(map, { version })).value.project.map).map(({ id }) => id);
    expect(targets(1)).toEqual(['frame_1', 'frame_1', undefined]);
    expect(targets(2)).toEqual(['frame_2', 'frame_2', undefined]);
  });
});
