import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { parseProject } from '../../../shared/file/parse-project';
import { BARRIER_STATES } from '../../../shared/model/links';
import { writeMarkdown } from '../../../shared/outline/write/write-markdown';
import { mapWithEveryField } from '../../support/every-field';
import { OUTLINE } from '../../support/foreign-maps';
import { fileWith } from '../../support/invariants';
import { buildMap, mapWith } from '../../support/maps';
import { all, barriersOf, contentOf, imported } from '../import/support';

const PIECES = [
  ...'\\#+/?,;:()[]<>*_`|’"×-',
  ...[
    'A',
    'a',
    ' B',
    ' x2',
    ' #2',
    ' (hidden)',
    ', locked',
    'key: K',
    '[[A]]',
    '[x](y)',
    '</text><script>',
    '__proto__',
    '門',
    'Loose frames',
    ' / ',
    '12. ',
    '3 - ',
    ' ^id',
    '%%',
    '==',
    '<!--',
    '-->',
  ],
];
const hostile = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 3 })
  .map((pieces) => pieces.join('').replace(/ +/g, ' ').trim());
const prose = fc.array(
  fc.constantFrom(
    ...[
      '## A',
      '### B',
      '# C',
      '##D',
      '## E (chapter)',
      '### F <!-- # -->',
      '===',
      '^id',
      '```',
      '~~~',
    ],
    ...['- barrier: A', '- intrusion: I', '- key\\: K', '1. tier: 2', '- a list', 'Exits: A'],
    ...['> hm', '> [!cue] So', '[!secret]', '%%', '<!-- x', '\\x', '<b>', 'Plain.', 'a\n\nb'],
  ),
  { maxLength: 4 },
);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

/** Frames come in the order that they are written in, so that each keeps its place when read back. */
const hostileMap = fc.gen().map((gen) => {
  const draw = (arbitrary) => gen(() => arbitrary);
  const pick = (list) => draw(fc.constantFrom(...list));
  const times = (least, most, make) =>
    Array.from({ length: draw(fc.integer({ min: least, max: most })) }, make);
  const [name, flag] = [() => draw(hostile), () => draw(fc.boolean())];
  const lines = () => draw(prose).join('\n');
  return buildMap(
    (add) => {
      const nodes = times(1, 3, () => {
        times(0, 1, () => add('chapters', { name: name(), text: lines(), intrusions: lines() }));
        const story = { notes: lines(), hearsay: lines(), oddities: name(), intrusions: name() };
        return add('nodes', { name: name(), level: 3, real: flag(), ...story }).id;
      });
      const frames = [...nodes, undefined].flatMap((node) => {
        let parent;
        return times(1, 3, () => {
          const fields = {
            name: name(),
            node,
            parent: flag() ? parent : undefined,
            notes: lines(),
            readAloud: lines(),
            passages: times(0, 2, () => ({ cue: name(), text: lines() })),
            intrusions: lines(),
          };
          return (parent = add('frames', { ...fields, qualities: [{ text: name() }] }).id);
        });
      });
      const carriers = times(
        1,
        3,
        () =>
          add('occupants', {
            name: name(),
            frame: pick(frames),
            count: pick([1, 2]),
            intrusions: lines(),
            look: name(),
            motive: name(),
            knows: lines(),
            details: [
              {
                label: pick(['Key', 'Level', 'Environment', 'Intrusion', 'Motive', name()]),
                text: name(),
              },
            ],
          }).id,
      );
      const keys = times(
        1,
        3,
        () =>
          add('keys', {
            name: name(),
            ...pick([{}, { frame: pick(frames) }, { carrier: pick(carriers) }]),
          }).id,
      );
      add('vertices', { name: name(), frame: pick(frames), standsIn: pick(frames) });
      const side = () => ({
        state: pick(BARRIER_STATES),
        hidden: flag(),
        keys: flag() ? [pick(keys)] : [],
        hazard: draw(maybe(hostile.map((text) => ({ text })))),
      });
      const few = frames.slice(0, 3).concat(frames.at(-1));
      times(0, 6, () => {
        const [from, to] = [pick(few), pick(few)];
        if (from !== to)
          add('barriers', {
            from,
            to,
            ...side(),
            oneWay: flag(),
            back: flag() ? side() : undefined,
          });
      });
      times(0, 4, () => {
        const ends = draw(
          fc.shuffledSubarray([...new Set(few)], { minLength: 1, maxLength: 2 }),
        ).map((frame) => ({ frame, lock: flag() ? { keys: [pick(keys)] } : undefined }));
        const more =
          ends.length === 1 || flag() ? [pick([{ label: name() }, { node: pick(nodes) }])] : [];
        add('conduits', { name: name(), hidden: flag(), ends: [...ends, ...more] });
      });
    },
    { title: name(), tier: pick([undefined, 4]), notes: lines(), intrusions: lines() },
  );
});

/** Barriers as the places of their frames in the outline, which names alone would not tell apart. */
function wiringOf(map) {
  const frames = Object.keys(map.frames);
  const side = ({ state, hidden, keys, hazard }) => [
    state,
    hidden,
    keys.map((id) => map.keys[id].name),
    hazard?.text,
  ];
  return [
    ...all(map, 'barriers').map((each) => [
      frames.indexOf(each.from),
      frames.indexOf(each.to),
      each.oneWay,
      side(each),
      each.back && side(each.back),
    ]),
    ...all(map, 'conduits').map(({ ends }) =>
      ends.map(({ frame, label, lock }) => [frames.indexOf(frame), label, Boolean(lock)]),
    ),
  ]
    .map((link) => JSON.stringify(link))
    .sort();
}

describe('Markdown export', () => {
  it('writes an outline that reads as the one it came from', () => {
    const { map } = imported(OUTLINE);
    const { text, notes } = writeMarkdown(map);
    const again = imported(text);
    expect(again.report).toEqual([]);
    expect(contentOf(again.map)).toEqual(contentOf(map));
    expect(notes).toEqual([expect.stringMatching(/^Positions/)]);
    expect(text).toContain('- creature: Salt moth x3 (level 2, health 6, armor 1, damage 2)\n');
  });

  it('imports again to the same structure, whatever the names', () => {
    const property = fc.property(hostileMap, (map) => {
      const { text, notes } = writeMarkdown(map);
      const again = imported(text, '').map;
      const framesOf = (each) =>
        all(each, 'frames').map(({ name, notes, node, parent }) => [
          name,
          notes,
          each.nodes[node]?.name,
          each.frames[parent]?.name,
        ]);
      expect(framesOf(again), text).toEqual(framesOf(map));
      expect(wiringOf(again), text).toEqual(wiringOf(map));
      expect(notes.slice(1), text).toEqual([]);
    });
    fc.assert(property, { seed: 5, numRuns: 60, endOnFailure: true });
  });

  it('holds every field of the model but those that it reports', () => {
    const file = mapWithEveryField();
    // A thing is in one place, and only some ends are unexplored.
    for (const each of [...file.keys, ...file.items]) delete each.frame;
    for (const each of [...file.occupants, file.conduits[0].ends[0]]) delete each.node;
    Object.assign(file.conduits[0].ends[0], { beyond: undefined, label: '' });
    for (const each of [file.nodes[0], file.frames[0]]) delete each.qualities[0].rulesets;

    const { notes } = writeMarkdown(parseProject(fileWith(file)).value.project.map);
    expect(notes.filter((note) => !/rulesets/.test(note))).toEqual([
      expect.stringMatching(/^Positions/),
      expect.stringContaining('collapsed state of the node'),
      expect.stringContaining('bends of the barrier'),
      expect.stringContaining('bends of the conduit'),
      'The outline cannot hold 1 waived problem.',
    ]);
    expect(notes).toContainEqual(expect.stringMatching(/rulesets of the frame “name/));
  });

  it('keeps opposite one-way barriers apart', () => {
    const map = mapWith({
      nodes: { N: ['A', 'B'] },
      barriers: [
        ['A', 'B', { oneWay: true }],
        ['B', 'A', { oneWay: true, state: 'open' }],
      ],
    });
    expect(barriersOf(imported(writeMarkdown(map).text).map)).toEqual([
      'A > B closed',
      'B > A open',
    ]);
  });

  it('shows markup in a name as text in a Markdown viewer', () => {
    const map = mapWith({
      nodes: { '[x](y)': ['</text><script>', '*b*'] },
      barriers: [['*b*', '</text><script>']],
    });
    const html = new MarkdownIt({ html: true }).render(writeMarkdown(map).text);
    expect(html).not.toMatch(/<script|<a |<em/);
    expect(html).toContain('<h3>&lt;/text&gt;&lt;script&gt;</h3>');
  });
});
