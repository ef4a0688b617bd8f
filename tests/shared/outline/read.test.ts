import { describe, expect, it } from 'vitest';
import { describeEntry } from '../../../shared/file/report';
import { OUTLINE } from '../../support/foreign-maps';
import { expectWhole } from '../../support/invariants';
import { overlapsIn } from '../../support/layout-quality';
import { named } from '../../support/maps';
import { all, barriersOf, conduitsOf, contentOf, imported, namesOf } from '../import/support';

/** A node's lines, separated by ` | `. */
function read(lines) {
  const { map, report, repairs } = imported(
    `# T\n## N (level 3)\n${lines.split(' | ').join('\n')}`,
  );
  expectWhole(map);
  return { map, repairs, report: report.map(describeEntry) };
}

describe('an outline', () => {
  const { map, report } = imported(OUTLINE);

  it('makes a laid-out map with nothing to report', () => {
    expect(report).toEqual([]);
    expect(map).toMatchObject({
      title: 'The Salt Archive',
      notes: 'A library that is dissolving.',
    });
    expect(barriersOf(map)).toEqual([
      'Porch - Stacks open',
      "Porch - Keeper's Desk locked",
      "Stacks - Keeper's Desk wall",
      "Drawer - Keeper's Desk closed",
    ]);
    expect(conduitsOf(map)).toEqual(['Porch ?', "Keeper's Desk> >Lip"]);
    expect(overlapsIn(map)).toEqual([]);
    expectWhole(map);
  });

  it('fills in each kind of entry', () => {
    const tally = named(map, "Keeper's Tally");
    expect(all(map, 'barriers')[1]).toMatchObject({
      level: 4,
      keys: [tally.id],
      hazard: { text: '8 damage', damage: 8 },
    });
    expect(tally).toMatchObject({ level: 4, use: 'single-use', frame: named(map, 'Stacks').id });
    expect(named(map, 'Porch')).toMatchObject({
      readAloud: 'Brine drips upward.',
      environment: 'white crust, a slow drip',
    });
    expect(named(map, 'Stacks')).toMatchObject({
      count: 40,
      qualities: [{ kind: 'damage', damage: 3 }],
    });
    expect(named(map, 'Salt moth')).toMatchObject({
      count: 3,
      level: 2,
      health: 6,
      armor: 1,
      damage: 2,
    });
    expect(named(map, 'Overflow')).toMatchObject({ direction: 'out', variants: ['slow'] });
    expect(named(map, 'Drawer')).toMatchObject({
      hidden: true,
      goal: true,
      parent: named(map, "Keeper's Desk").id,
    });
  });

  const SAME = {
    'other letter case': (text) =>
      text
        .replace(/^- \w+:|level|locked|in only/gm, (word) => word.toUpperCase())
        .replace(': Stacks', ': sTACKS'),
    'extra spaces': (text) =>
      text
        .replace(/[ (,:]/g, ' $& ')
        .replace(/^/gm, '  ')
        .replace('crust , ', 'crust,'),
    'blank lines': (text) => text.replaceAll('\n', '\n\n \n'),
    'Windows line ends and a byte-order mark': (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'old Mac line ends': (text) => text.replaceAll('\n', '\r'),
    'stars for bullets': (text) => text.replace(/^-/gm, '*'),
    'pluses for bullets': (text) => text.replace(/^-/gm, '+'),
    'dots and tabs for bullets': (text) => text.replace(/^- /gm, '•\t'),
    'bold labels': (text) => text.replace(/^- (\w+):/gm, '- **$1:**'),
    semicolons: (text) => text.replace(/\(.*\)/g, (inside) => inside.replaceAll(',', ';')),
    'other spellings': (text) =>
      text
        .replace('armor', 'armour')
        .replace('one-way', 'one way')
        .replace(/x(?=\d)/g, '×'),
    'curly quotes': (text) => text.replaceAll("'", '’'),
    'short levels': (text) => text.replace(/level (\d)/g, 'L$1'),
    'target numbers': (text) =>
      text.replace(/level (\d)/g, (words, level) => `${words} (${level * 3})`),
    'front matter': (text) => `---\ntitle: The Salt Archive\n---\n${text}`,
    'wiki links': (text) =>
      text.replace(/(barrier|wall|conduit): ([^(?\n]*[^ (?\n])/g, '$1: [[$2]]'),
    'a fence round it': (text) => `\`\`\`markdown\n${text}\`\`\`\n`,
    'no space after the hashes': (text) => text.replace(/^(#+) /gm, '$1'),
  };
  it.each(Object.keys(SAME))('reads the same with %s', (way) => {
    const other = imported(SAME[way](OUTLINE));
    expect(contentOf(other.map)).toEqual(contentOf(map));
    expect(other.report).toEqual([]);
  });
});

describe('barriers in an outline', () => {
  it.each([
    [
      'twice in one frame',
      '### A | - barrier: B | - barrier: B (open) | ### B',
      ['A - B closed', 'A - B open'],
    ],
    [
      'from both sides',
      '### A | - barrier: B (locked) | ### B | - barrier: A (locked)',
      ['A - B locked'],
    ],
    [
      'differently from each side',
      '### A | - barrier: B (locked) | ### B | - barrier: A',
      ['A - B locked/closed'],
    ],
    [
      'twice from one side and once from the other',
      '### A | - barrier: B (open) | - barrier: B | ### B | - barrier: A (open)',
      ['A - B open', 'A - B closed'],
    ],
    [
      'beside a wall',
      '### A | - wall: B | - barrier: B | ### B | - barrier: A | - wall: A',
      ['A - B wall', 'A - B closed'],
    ],
    [
      'one-way by the later frame',
      '### A | - barrier: B | ### B | - barrier: A (one-way, open)',
      ['B > A open'],
    ],
    [
      'one-way by both',
      '### A | - barrier: B (one-way) | ### B | - barrier: A (one-way)',
      ['A - B closed'],
    ],
    ['with a key and no state', '### A | - barrier: B (key: K) | ### B', ['A - B locked']],
    ['not at all, in a nested frame', '### A | #### B | ##### C', ['B - A closed', 'C - B closed']],
    ['by the parent', '### A | - barrier: B (open) | #### B', ['A - B open']],
    ['between siblings', '### A | #### B | - wall: C | #### C', ['B - C wall']],
    [
      'from a nested frame to elsewhere',
      '### Z | ### A | #### B | - barrier: Z',
      ['B - A closed', 'B - Z closed'],
    ],
    [
      'to a name with a parenthesis',
      '### A | - barrier: B (old) (hidden) | ### B (old)',
      ['A - B (old) closed hidden'],
    ],
    ['to a name with a slash', '### A | - barrier: In/Out | ### In/Out', ['A - In/Out closed']],
    [
      'to an escaped name',
      '### A | - barrier: B \\(hidden\\) | ### B \\(hidden)',
      ['A - B (hidden) closed'],
    ],
  ])('written %s', (_, lines, expected) => {
    expect(barriersOf(read(lines).map)).toEqual(expected);
  });

  it('needs every key, and runs a hazard’s text on to the next attribute', () => {
    const { map } = read(
      '### A | - key: Salt, Fine | - barrier: B (key: Salt, Fine, key: Lost, hazard: 2 x level damage, Might defense; loud, hidden) | ### B',
    );
    const [barrier] = all(map, 'barriers');
    expect(barrier.keys.map((id) => map.keys[id].name)).toEqual(['Salt, Fine', 'Lost']);
    expect(named(map, 'Lost').frame).toBeUndefined();
    expect(barrier).toMatchObject({
      hidden: true,
      hazard: {
        text: '2 x level damage, Might defense; loud',
        damagePerLevel: 2,
        defense: 'might',
      },
    });
  });

  it('tells namesakes apart by number, in the frame’s own node first', () => {
    const { map } = read(
      '### Hall | ## M (L2) | ### A | - barrier: Hall #2 | - barrier: hall | ### Hall | ### Hall #2',
    );
    const halls = all(map, 'frames').filter(({ name }) => name === 'Hall');
    expect(all(map, 'barriers').map(({ to }) => to)).toEqual([halls[2].id, halls[1].id]);
  });
});

describe('conduits in an outline', () => {
  it.each([
    ['a node', '### A | - conduit: M | ## M (L1) | ### B | ### C', ['A B']],
    ['a node with no frames', '### A | - conduit: M | ## M (L1, ancient layer)', ['A M']],
    ['both sides', '### A | - conduit: B (one-way) | ### B | - conduit: A', ['A> >B']],
    [
      'the unexplored, twice',
      '### A | - conduit: ? | - conduit: ? the Orchard',
      ['A ?', 'A ?the Orchard'],
    ],
    [
      'several ends, each of which answers',
      '### B | - conduit: A | ### A | - conduit: B + C + ? | ### C | - conduit: A + B',
      ['A B C ?'],
    ],
    ['a name with a plus', '### A | - conduit: C++ | ### C++', ['A C++']],
  ])('lead to %s', (_, lines, expected) => {
    expect(conduitsOf(read(lines).map)).toEqual(expected);
  });

  it('locks only the end that says so', () => {
    const [{ ends }] = all(
      read('### A | - conduit: B | ### B | - conduit: A (locked, level 7)').map,
      'conduits',
    );
    expect(ends.map(({ lock }) => lock?.level)).toEqual([undefined, 7]);
  });

  it('passes to a discriminator’s first target and fails to its second', () => {
    const { map } = read(
      '### B | - conduit: A | ### C | ### A | - conduit: B + C (discriminator: tall, or wet, hurting)',
    );
    expect(conduitsOf(map)).toEqual(['A B C']);
    expect(all(map, 'conduits')[0]).toMatchObject({
      damage: 'hurting',
      discriminator: { test: 'tall, or wet', pass: 1, apparent: 1, fail: 2 },
    });
  });
});

describe('what an outline leaves unsaid or unclear', () => {
  it('puts early frames in a node named for the title, and gives level 1 or the chosen one', () => {
    const { map, report } = imported('# Title\n### A\n## Later');
    expect(all(map, 'nodes')).toMatchObject([
      { name: 'Title', level: 1 },
      { name: 'Later', level: 1 },
    ]);
    expect(report.map(({ line }) => line)).toEqual([2, 3]);
    expect(
      all(imported('## A\n## B (L2)', 'x', { level: 5 }).map, 'nodes').map(({ level }) => level),
    ).toEqual([5, 2]);
  });

  it.each([
    ['- barier: Vault', '- barier: Vault', 'Did you mean “barrier”?'],
    ['- door: Vault', '- door: Vault', 'Did you mean “barrier”?'],
    ['barrier: Vault', 'barrier: Vault', 'Did you mean “- barrier: Vault”?'],
    ['- barrier: Valt (open)', '- barrier: Valt (open)', 'The nearest name is “Vault”.'],
    ['- conduit: N / Valt', '- conduit: N / Valt', 'The nearest name is “Vault”.'],
    ['- barrier: Vault (open, hiden)', 'hiden', 'Did you mean “hidden”?'],
    ['- barrier: A', '- barrier: A', 'cannot join a frame to itself'],
    ['- key: K (level 2, level 3)', 'level: 2 and 3', 'the last counts'],
  ])('keeps “%s” in the notes and says what was likely meant', (line, kept, hint) => {
    const { map, report } = read(`### A | Before. | ${line} | After. | ### Vault`);
    expect(named(map, 'A').notes).toBe(`Before.\n${kept}\nAfter.`);
    expect(report).toEqual([expect.stringMatching(/^Line 5: /)]);
    expect(report[0]).toContain(hint);
  });

  it('repairs a level that is off the scale', () => {
    const { map, repairs } = read('### A (level 14)');
    expect(named(map, 'A')).toMatchObject({ level: 10, notes: 'level 14' });
    expect(repairs).toEqual([
      { message: expect.stringContaining('Line 3'), subjects: [named(map, 'A').id] },
    ]);
  });

  it('leaves a fenced block, a dice roll and a name’s own x alone', () => {
    const { map } = read(
      '### A | ``` | ### Not a frame | ``` | - creature: Max2 | - quality: 2d6 damage a round',
    );
    expect(namesOf(map, 'frames')).toEqual(['A']);
    expect(named(map, 'Max2').count).toBe(1);
    expect(named(map, 'A').qualities[0].damage).toBeUndefined();
  });
});
