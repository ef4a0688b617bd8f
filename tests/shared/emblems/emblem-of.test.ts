import { describe, expect, it } from 'vitest';
import table from '../../../assets/emblems/words.json' with { type: 'json' };
import { emblemNamed, emblemOf, nearestEmblem, SIGIL } from '../../../shared/emblems/emblem-of';
import { ICON_NAMES } from '../../../shared/emblems/names';
import { emblemsSuiting, searchEmblems } from '../../../shared/emblems/search';
import { MEANINGS, SUGGESTED_ICONS } from '../../../shared/emblems/words';
import { generateMap } from '../../../shared/generate/generate';

const suggested = (name: string) => emblemOf({ name });

describe('the emblem of a frame', () => {
  it('is the chosen one, unless that is no emblem', () => {
    expect(emblemOf({ name: 'Eel Trap', emblem: 'anvil' })).toBe('anvil');
    expect(emblemOf({ name: 'Eel Trap', emblem: SIGIL })).toBe(SIGIL);
    expect(emblemOf({ name: 'Eel Trap', emblem: 'no-such-icon' })).toBe('eel');
  });

  it.each([
    ['Eel Trap', 'eel'],
    ['Trap of Eels', 'eel'],
    ['Hall of Forecasts', 'sun-cloud'],
    ['Cold Frame', 'greenhouse'],
    ['The Dark Cupboard of Butterflies', 'butterfly'],
    ['The Troll’s Bridge', 'troll'],
    ["TROLLS' BRIDGE", 'troll'],
    ['12. Bélfry', 'ringing-bell'],
    ['Hidden Chute', 'funnel'],
    ['Dead End', 'brick-wall'],
    ['Torches', 'torch'],
    ['Room 7', SIGIL],
    ['constructor', SIGIL],
    ['迷宮', SIGIL],
    ['', SIGIL],
  ])('for “%s” is %s', (name, emblem) => {
    expect(suggested(name)).toBe(emblem);
  });

  it('varies among places of one kind', () => {
    const gates = ['North', 'South', 'East', 'West', 'Inner', 'Outer'].map((way) => `${way} Gate`);
    expect(new Set(gates.map(suggested)).size).toBeGreaterThan(2);
  });

  it('is a picture for nearly every generated frame', () => {
    const emblems = Array.from({ length: 20 }, (_, seed) =>
      Object.values(generateMap({ seed: `${seed}`, nodes: 4 }).value.frames).map(emblemOf),
    ).flat();
    expect(emblems.filter((emblem) => emblem === SIGIL).length).toBeLessThan(emblems.length / 20);
  });
});

describe('the table of words', () => {
  it('names only icons of the set', () => {
    expect([...SUGGESTED_ICONS].filter((icon) => !ICON_NAMES.includes(icon))).toEqual([]);
  });

  it('has each word once, in a form that a name can match', () => {
    const words = Object.values(table).flatMap((lines) =>
      Object.keys(lines).join(', ').split(', '),
    );
    expect(words).toHaveLength(MEANINGS.size);
    expect(words.filter((word) => !MEANINGS.get(word).icons.includes(suggested(word)))).toEqual([]);
  });
});

describe('a typed name', () => {
  it.each([
    [' Stone  Tower ', 'stone-tower'],
    ['game-icons:stone-tower', 'stone-tower'],
    ['Shepherd’s crook', 'shepherds-crook'],
    ['sattelite', 'satellite'],
    ['Sigil', SIGIL],
    ['stone-towel', undefined],
    ['__proto__', undefined],
    ['', undefined],
  ])('“%s” means %s', (text, emblem) => {
    expect(emblemNamed(text)).toBe(emblem);
  });

  it('that is misspelt has a nearest emblem', () => {
    expect(nearestEmblem('Stone Towel')).toBe('stone-tower');
    expect(nearestEmblem('sigel')).toBe(SIGIL);
  });
});

describe('searching', () => {
  it.each([
    ['anvil', 'anvil'],
    ['game-icons:stone-tower', 'stone-tower'],
    ['belfry', 'ringing-bell'],
    ['eels', 'eel'],
    ['lighth', 'lighthouse'],
    ['zeppel', 'zeppelin'],
  ])('for “%s” gives %s first', (query, icon) => {
    expect(searchEmblems(query)[0]).toBe(icon);
  });

  it('finds a word inside a name, and nothing for nonsense', () => {
    expect(searchEmblems('tower')).toEqual(expect.arrayContaining(['clock-tower', 'evil-tower']));
    expect(searchEmblems('qqqzz')).toEqual([]);
  });

  it('opens on the suggestion, then what the other words mean, and is never empty', () => {
    expect(emblemsSuiting('Eel Trap').slice(0, 3)).toEqual(['eel', 'wolf-trap', 'mantrap']);
    expect(emblemsSuiting('').length).toBeGreaterThan(50);
  });
});
