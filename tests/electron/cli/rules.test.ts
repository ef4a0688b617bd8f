import { describe, expect, it } from 'vitest';
import { datasphere } from '../../support/cli';
import { fileWith } from '../../support/scratch';

const mill = fileWith(
  'mill.md',
  `# The Mill
## Yard (level 2)
### Gate
- vertice: Arch (level 4)
- key: Pin
- barrier: Hall (locked, key: Pin)
- conduit: ?
### Hall (level 4)
- quality: flour in the air
- conduit: Loft (one-way)
#### Bin (hidden)
## Loft (level 5)
### Hall
`,
);

const json = (...args) => JSON.parse(datasphere(...args, '--json').stdout);

describe('show', () => {
  it('adds the lines of a ruleset that is on', () => {
    const sample = 'assets/samples/the-salt-bell.datasphere';
    expect(datasphere('show', sample).stdout).toContain('Entry: 1 vajra: the Ring');
    expect(json('show', sample).nodes[0].frames[0].ruleset[0].label).toBe('Entry');
    expect(json('show', mill).nodes[0].frames[0]).not.toHaveProperty('ruleset');
  });

  it('gives inherited levels and derived numbers as JSON', () => {
    expect(json('show', mill)).toMatchObject({
      title: 'The Mill',
      nodes: [
        {
          name: 'Yard',
          level: 2,
          frames: [
            { name: 'Gate', level: 2, entry: true, hidden: false, parent: null },
            { name: 'Hall', level: 4, entry: false, qualities: ['flour in the air'] },
            { name: 'Bin', level: 2, hidden: true, parent: 'Hall', creatures: [], items: [] },
          ],
        },
        { frames: [{ name: 'Hall', level: 5, entry: true }] },
      ],
      barriers: [
        { from: 'Gate', to: 'Hall', state: 'locked', level: 4, keys: ['Pin'], touch: 6, kick: 6 },
        { state: 'closed', oneWay: false, kick: null },
      ],
      conduits: [
        {
          ends: [
            { frame: 'Gate', level: 2 },
            { frame: null, level: null },
          ],
          oneWay: false,
        },
        { ends: [{ level: 4 }, { level: 5 }], oneWay: true },
      ],
      vertices: [{ name: 'Arch', frame: 'Gate', level: 4 }],
      keys: [{ name: 'Pin', frame: 'Gate' }],
    });
  });

  it('labels rulings, and gives reasons when asked', () => {
    expect(datasphere('show', mill, '--why').stdout).toMatch(
      /Kick time: 1 minute \[house rule]\n +3 rows/,
    );
  });
});

describe('check', () => {
  it('fails on a warning only when strict', () => {
    const { status, stdout } = datasphere('check', mill, '--json');
    expect([status, datasphere('check', mill, '--strict').status]).toEqual([0, 1]);
    expect(JSON.parse(stdout).problems).toMatchObject([
      { rule: 'stranded', severity: 'warning', subjects: ['Hall'] },
      { rule: 'unexplored', severity: 'note', subjects: ['Gate – ?', 'Gate'] },
    ]);
  });

  it('fails on an error', () => {
    const { status, stdout } = datasphere('check', fileWith('high.md', '## Tower (level 14)'));
    expect([status, stdout]).toEqual([1, expect.stringMatching(/^error invalid-data: /)]);
  });
});

describe('route', () => {
  it.each(['Hall #2', 'loft / hall'])('finds the way to “%s” with keys and without', (to) => {
    const steps = ['Gate', 'Hall', 'Hall'];
    expect(json('route', mill, '--from', 'gate', '--to', to)).toMatchObject({
      withKeys: { actions: 3, bypassSeconds: 0, steps },
      withoutKeys: { actions: 3, bypassSeconds: 60, steps },
    });
  });

  it('gives null where there is no way', () => {
    expect(json('route', mill, '--from', 'Loft', '--to', 'Gate')).toEqual({
      withKeys: null,
      withoutKeys: null,
    });
  });

  it('refuses an unknown frame, and suggests the nearest', () => {
    expect(datasphere('route', mill, '--from', 'Gate', '--to', 'Hal')).toEqual({
      status: 2,
      stdout: '',
      stderr: 'datasphere: No frame is called “Hal”. Did you mean “Hall”?\n',
    });
  });
});

describe('prove', () => {
  const caseFile = (name) => `tests/fixtures/cases/proof/${name}.md`;

  it('gives the walk and the traps by name', () => {
    const { verdict, steps, traps } = json('prove', caseFile('left-behind'));
    expect([
      verdict,
      ...steps.map(({ frame, takes, uses }) => `${frame} +${takes} -${uses}`),
    ]).toEqual(['yes', 'A + -', 'Side +K -', 'A + -', 'B + -', 'G + -K']);
    expect(traps).toMatchObject([{ from: 'A', to: 'B', message: expect.stringContaining('“K”') }]);
  });

  it('counts a key used to leave in the last step', () => {
    const file = fileWith(
      'exit.md',
      '## N (level 2)\n### A (entry)\n- key: K\n- vertice: V (out only, locked, key: K)',
    );
    expect(json('prove', file).steps).toMatchObject([{ frame: 'A', takes: ['K'], uses: ['K'] }]);
  });

  it('exits with 0 on a no, which fails a strict check', () => {
    const { status, stdout } = datasphere('prove', caseFile('ejection'));
    expect([status, stdout]).toEqual([
      0,
      expect.stringMatching(/No\.\n.*“Token”.*\nFix: Move the key/),
    ]);
    expect(datasphere('check', caseFile('ejection'), '--strict').status).toBe(1);
  });
});
