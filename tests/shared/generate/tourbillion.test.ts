import { describe, expect, it } from 'vitest';
import { applyEdit } from '../../../shared/edits/edit';
import { isUntouched } from '../../../shared/generate/held';
import { reroll } from '../../../shared/generate/reroll';
import { addTourbillionFrame } from '../../../shared/generate/tourbillion';
import { barriersAt, itemsWith, occupantsIn } from '../../../shared/model/lookup';
import { edited, mapWith, named } from '../../support/maps';

const before = mapWith({ nodes: { Whirl: ['Rim'] } });

function added(real) {
  const edit = addTourbillionFrame(named(before, 'Whirl').id, named(before, 'Rim').id, {
    seed: 't',
    real,
  });
  const { map, select } = applyEdit(before, edit);
  return { map, frame: map.frames[select[0]] };
}

describe('a Tourbillion frame', () => {
  it('has its own level, glitch and lock, and adjoins the frame that it was added from', () => {
    const { map, frame } = added({ level: [5], glitch: [2], lock: [6] });
    expect(frame).toMatchObject({
      level: 5,
      glitch: { difficulty: 2 },
      lock: { task: { skill: 'numenera' } },
    });
    expect(barriersAt(map, frame.id)).toMatchObject([{ from: named(before, 'Rim').id }]);
    expect(isUntouched(frame)).toBe(true);
    expect(added({ lock: [1] }).frame.countdown).toBe('Deleted within the hour');
  });

  it.each([
    [{ features: [3], creature: [4] }, [{ name: 'Injine', count: 6 }], 0],
    [{ features: [3], creature: [3] }, [], 0],
    [{ features: [10] }, [{ level: 6, armor: 2, damage: 6 }], 0],
    [{ features: [13] }, [], 1],
    [{ features: [14], valuables: [5] }, [], 5],
    [{ features: [15] }, [{ name: 'Frame creeper', presence: 'exterior' }], 2],
    [{ features: [19, 1], creature: [1, 2], valuables: [1] }, [{ name: 'Nektom wave' }], 0],
  ])('holds what %j says', (real, occupants, items) => {
    const { map, frame } = added(real);
    expect(occupantsIn(map, frame.id)).toMatchObject(occupants);
    expect(itemsWith(map, frame.id)).toHaveLength(items);
  });

  it('swaps its contents when its d20 is rolled again', () => {
    const { map, frame } = added({ features: [15] });
    const after = edited(
      map,
      reroll(frame.id, { seed: 'u', aspect: 'features', real: { features: [6, 4] } }),
    );
    expect(after.frames[frame.id].features[0]).toContain('topics up to level 5');
    expect([after.items, after.occupants]).toEqual([{}, {}]);
  });
});
