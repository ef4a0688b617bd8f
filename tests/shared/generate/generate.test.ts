import { describe, expect, it } from 'vitest';
import { proofSteps } from '../../../shared/analysis/proof/proof';
import { finish } from '../../../shared/analysis/steps';
import { checkMap } from '../../../shared/checks/check-map';
import { hashText } from '../../../shared/dice/hash';
import { parseProject } from '../../../shared/file/parse-project';
import { projectOf } from '../../../shared/file/project';
import { serialiseProject } from '../../../shared/file/serialise-project';
import { generateMap, rollMap } from '../../../shared/generate/generate';
import { isUntouched } from '../../../shared/generate/held';
import { THEMES } from '../../../shared/generate/themes';
import { freezeMap } from '../../../shared/model/freeze';
import { framesOf, itemsWith, occupantsIn } from '../../../shared/model/lookup';
import { allElements } from '../../../shared/model/map';

const rolled = (options) => freezeMap(rollMap(options).value);
const bytesOf = (options) => serialiseProject(projectOf(generateMap(options).value));
const all = Object.values;
const share = (things, test) => things.filter(test).length / things.length;
const repeats = (texts) => texts.filter((text, index) => texts.indexOf(text) !== index);

describe('by the book', () => {
  const map = rolled({ seed: 'odds', nodes: 1000, byTheBook: true });
  const [nodes, frames] = [all(map.nodes), all(map.frames)];

  it('makes exactly the nodes asked for, of 3.8 frames and even levels', () => {
    expect(nodes).toHaveLength(1000);
    expect(Math.abs(frames.length / 1000 - 3.8)).toBeLessThan(0.25);
    for (let level = 1; level <= 10; level++)
      expect(Math.abs(share(nodes, (node) => node.level === level) - 0.1)).toBeLessThan(0.03);
  });

  it('fills frames at the book’s odds', () => {
    const near = (test, odds) => expect(Math.abs(share(frames, test) - odds)).toBeLessThan(0.022);
    near(({ qualities }) => qualities.length > 0, 0.2);
    near(({ id }) => occupantsIn(map, id).length > 0, 0.2);
    near(({ id }) => itemsWith(map, id).length > 0, 0.3);
    near(({ id }) => itemsWith(map, id)[0]?.kind === 'artifact', 0.1);
    expect(Math.abs(all(map.conduits).length / frames.length - 0.325)).toBeLessThan(0.05);
  });

  it('adds no keys, locked barriers, secrets or goal', () => {
    expect(all(map.keys)).toEqual([]);
    expect(all(map.barriers).filter((each) => each.state !== 'closed' || each.hidden)).toEqual([]);
    expect(frames.filter(({ goal, hidden }) => goal || hidden)).toEqual([]);
  });

  it('names every node and frame differently, and leaves no blank in a text unfilled', () => {
    expect(new Set([...nodes, ...frames].map(({ name }) => name)).size).toBe(1000 + frames.length);
    const texts = allElements(map).flatMap((each) => [each.readAloud, each.notes, each.features]);
    expect(texts.flat().filter((text) => /[[\]{}|]/.test(text ?? ''))).toEqual([]);
  });

  it('opens a conduit of its own only when the dice leave none to follow', () => {
    const isForced = ({ origin }) => origin.ref.endsWith('/onward');
    let forcedSeen = 0;
    for (let seed = 0; seed < 20; seed++) {
      const route = rolled({ seed: `route ${seed}`, nodes: 6, byTheBook: true });
      const place = new Map(all(route.nodes).map(({ id }, index) => [id, index]));
      const nodeAt = (end) => place.get(route.frames[end.frame]?.node);
      for (const forced of all(route.conduits).filter(isForced)) {
        const from = nodeAt(forced.ends[0]);
        const earlier = all(route.conduits).filter(
          (each) => each !== forced && nodeAt(each.ends[0]) <= from,
        );
        expect(earlier.flatMap(({ ends }) => ends).every((end) => nodeAt(end) <= from)).toBe(true);
        forcedSeen++;
      }
    }
    expect(forcedSeen).toBeGreaterThan(10);
  });
});

describe('an adventure', () => {
  it('has a goal, a secret, a hazard, keyed locks and no warning, for any seed and options', () => {
    for (let seed = 0; seed < 150; seed++) {
      const size = ['medium', 'small', 'large', 'book'][seed % 4];
      const map = rolled({ seed: `${seed}`, nodes: 1 + (seed % 5), size });
      const problems = checkMap(map).filter(
        ({ severity, rule }) => severity !== 'note' || rule === 'no-key',
      );
      expect(problems.map(({ message }) => `${seed}: ${message}`)).toEqual([]);
      expect(finish(proofSteps(map))).toMatchObject({ verdict: 'yes', secrets: [] });
      expect(all(map.frames).filter(({ goal }) => goal)).toHaveLength(1);
      if (size === 'book') continue;
      for (const trait of ['hidden', 'hazard'])
        expect(
          all(map.barriers).some((barrier) => barrier[trait]),
          `${seed} ${trait}`,
        ).toBe(true);
      expect(all(map.barriers).some(({ state }) => state === 'locked')).toBe(true);
    }
  });

  it('has a loop even in one node', () => {
    for (let seed = 0; seed < 40; seed++) {
      const map = rolled({ seed: `loop ${seed}` });
      expect(all(map.barriers).length).toBeGreaterThanOrEqual(all(map.frames).length);
    }
  });

  it.each([0, 1, 9])('follows its options, with %i locks', (locks) => {
    const map = rolled({
      seed: 'options',
      nodes: 6,
      size: 'large',
      levels: { min: 4, max: 5 },
      theme: 'Library',
      locks,
    });
    expect(all(map.barriers).filter(({ state }) => state === 'locked')).toHaveLength(locks);
    expect(
      all(map.conduits)
        .flatMap(({ ends }) => ends)
        .some(({ lock }) => lock),
    ).toBe(false);
    for (const { id, level, theme } of all(map.nodes)) {
      expect([4, 5]).toContain(level);
      expect(theme).toMatch(/^Library: /);
      expect(framesOf(map, id).length).toBeGreaterThanOrEqual(8);
    }
  });

  it('does not repeat itself over twenty nodes', () => {
    const map = rolled({ seed: 'twenty', nodes: 20, size: 'small' });
    const [nodes, frames] = [all(map.nodes), all(map.frames)];
    for (const field of ['theme', 'notes', 'readAloud'])
      expect(repeats(nodes.map((node) => node[field]))).toEqual([]);
    expect(repeats(frames.map(({ features }) => features[0]))).toEqual([]);
    expect(repeats(frames.map(({ environment }) => environment))).toEqual([]);
  });

  it('draws on a hundred subtypes', () => {
    const descriptions = THEMES.flatMap(({ subtypes }) =>
      subtypes.map(({ description }) => description),
    );
    expect(new Set(descriptions).size).toBe(100);
  });
});

describe('a seed', () => {
  it('gives the same bytes each time, and other bytes than another seed', () => {
    expect(bytesOf({ seed: 'a', nodes: 3 })).toBe(bytesOf({ seed: 'a', nodes: 3 }));
    expect(bytesOf({ seed: 'a', nodes: 3 })).not.toBe(bytesOf({ seed: 'b', nodes: 3 }));
  });

  it('can be of any length without swelling the file', () => {
    const [one, other] = ['a', 'b'].map((end) => bytesOf({ seed: 'x'.repeat(100_000) + end }));
    expect(one.length).toBeLessThan(100_000);
    expect(one).not.toBe(other);
  });

  it('gives the map that GMs have shared it for', () => {
    const map = rolled({ seed: 'ferryman', nodes: 2 });
    expect(
      all(map.nodes)
        .map(({ name, level }) => `${name} ${level}`)
        .join(', '),
    ).toMatchInlineSnapshot(`"The Spiral Fray 7, The Lode Stockpile 2"`);
    expect(
      hashText(
        all(map.frames)
          .map(({ name }) => name)
          .join(),
      ),
    ).toMatchInlineSnapshot(`2951481767`);
  });

  it('gives a map that opens again with no repair, and with nothing taken for the GM’s edit', () => {
    const { project, repairs } = parseProject(bytesOf({ seed: 'reopen', nodes: 8 })).value;
    expect(repairs).toEqual([]);
    expect(allElements(project.map).filter((element) => !isUntouched(element))).toEqual([]);
  });
});

describe('options past their limits', () => {
  it.each([
    [{ nodes: 0 }, 'from 1 to 2,000'],
    [{ nodes: 2001 }, 'from 1 to 2,000'],
    [{ nodes: 1.5 }, 'whole number'],
    [{ nodes: NaN }, 'whole number'],
    [{ nodes: 1e9, byTheBook: true }, 'from 1 to 3,000'],
    [{ nodes: 1001, size: 'large' }, 'from 1 to 1,000'],
    [{ levels: { min: 5, max: 4 } }, 'Levels must run upward'],
    [{ levels: { min: 0, max: 4 } }, 'Levels must run upward'],
    [{ levels: { min: 1, max: 11 } }, 'Levels must run upward'],
    [{ locks: -1 }, 'from 0 to 4,000'],
    [{ locks: 4001 }, 'from 0 to 4,000'],
    [{ locks: 1, byTheBook: true }, 'adds no locks'],
    [{ theme: 'swamp' }, 'no theme “swamp”. Choose from laboratory'],
  ])('are refused, case %#', (options, reason) => {
    expect(rollMap({ seed: 's', ...options }).reason).toContain(reason);
  });
});

it('gives no two barriers of a node the same look, while its theme has others', () => {
  const map = generateMap({ seed: 'fresh', nodes: 20, size: 'small' }).value;
  const looks = Object.values(map.barriers).map(
    ({ from, appearance }) => `${map.frames[from].node} ${appearance}`,
  );
  expect(new Set(looks).size).toBe(looks.length);
});
