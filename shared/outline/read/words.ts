import { ROOM_WORD } from './labels';

// What the usual words of a heading say about it.

/** The whole name, or what stands before its colon, dash or parenthesis. */
function headed(phrases: string): RegExp {
  const any = phrases.trim().split(/,\s*/).join('|');
  const one = `(?:(?:the|an?|adventure|dungeon|general|random|possible|optional|other|new|key|important|notable|special|[gd]m'?s?|\\d?d\\d+) ){0,2}(?:${any})`;
  return new RegExp(`^${one}(?:(?:,| and| &| ?/) ?${one}){0,2}(?:$| ?[:(.]| [-–—] )`, 'i');
}

/** Parts of an adventure, even with a number before them. */
const STORY = headed(`
  background, backstory, intro(?:duction)?, overview, summary, synopsis, premise, history, lore, setting,
  (?:plot |story )?hooks?, plot, story, rumou?rs?(?: table)?, legends?, factions?, npcs?, cast, characters,
  dramatis personae, villains?, conclusions?, concluding .*, aftermath, epilogue, prologue, endings?, wrap[- ]?up,
  resolution, appendix(?: .*)?, appendices, credits, licen[cs]e, acknowledge?ments, references?, sources, see also,
  (?:table of )?contents, index, changelog, to ?-?do, timeline, about(?: .*)?, running .*, how to .*, (?:getting|approaching|entering|leaving|exploring|reaching) .*,
  what(?:'s| is| has| really| happen\\w*| the) .*, wandering .*, encounter tables?, tables?, bestiary,
  stat ?blocks?, handouts?, quests?, goals?, objectives?, set-?up, prep(?:aration)?, recap, sessions?(?: .*)?,
  scaling .*, rules, advancement, themes?, templates?, examples?, people, readme, secrets and clues, strong start`);

/** Parts of a room. With a number before it, such a word may be a room's name. */
const PART = headed(`
  treasures?, loot, rewards?, developments?, tactics, descriptions?, read[- ]?aloud(?: text)?, boxed text,
  flavou?r(?: text)?, features?, details?, notes?, only, info(?:rmation)?, secrets?, clues?, traps?, hazards?, tricks?,
  puzzles?, solutions?, monsters?, creatures?, enem(?:y|ies), occupants?, inhabitants?, denizens, encounters?,
  combat, (?:magic )?items?, cyphers?, artifacts?, oddities, exits?, connections?, doors, ways out, maps?,
  light(?:ing)?, sounds?, smells?, sights?, senses, atmosphere, environment, terrain, appearance, dimensions, size,
  walls, ceilings?, floors, xp, experience, stats, statistics, actions, reactions, (?:skill )?checks?, events?,
  roleplay(?:ing)?(?: .*)?, interactions?, investigation, search(?:ing)?, consequences?, outcomes?, complications?,
  intrusions?, effects?, triggers?, spells, tips?, hints?, warning, if .*, when .*`);

/** These may stand over the rooms as well as over prose. */
const MAY_HOLD_ROOMS = headed(
  'maps?, encounters?, overview, descriptions?, details, contents, setting, notes',
);
const ALOUD = headed(
  'descriptions?, read[- ]?aloud(?: text)?, boxed text, flavou?r(?: text)?, appearance',
);

const ROOMS = new RegExp(
  `^(?:the )?(?:(?:[\\w']+ ){0,2}(?:${ROOM_WORD}s|places)(?: (?:of|in) .*)?|(?:(?:${ROOM_WORD}|dungeon|map|encounter|level) )?key|${ROOM_WORD} (?:descriptions|list|details|by ${ROOM_WORD}))(?:$| ?[:(]| [-–—] )`,
  'i',
);
const LEVEL =
  /^(?:the |dungeon )?(?:(?:sub-?)?level|floor|deck|wing|layer|part|act|chapter) (?:\d+|[ivx]+|[a-z]|one|two|three|four|five)\b|^(?:\w+ ){1,2}(?:level|floor|deck|wing)(?:$| ?[:(]| [-–—] )/i;

const PLACE = new RegExp(
  `\\b(?:${`\\w*room \\w*chamber hall hallway corridor passage passageway tunnel entrance entry entryway foyer vestibule
  lobby porch gate gatehouse \\w*yard garden cellar basement attic loft crypt tomb vault cave cavern grotto lair den nest
  shrine chapel temple sanctum sanctuary altar library study office kitchen pantry larder armou?ry barracks quarters
  cell prison stair stairs stairway staircase stairwell steps landing bridge tower pit well pool gallery laboratory lab
  workshop forge stable store storage treasury dock shaft chasm closet alcove balcony roof clearing camp ossuary`
    .split(/\s+/)
    .join('|')})s?\\b`,
  'i',
);

/** Headings are short, and a pattern need not be run over a long one. */
function says(pattern: RegExp): (name: string) => boolean {
  return (name) =>
    pattern.test(
      name
        .slice(0, 100)
        .replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}]+$/gu, '')
        .replace('’', "'"),
    );
}

export const namesStory = says(STORY);
export const namesPart = says(PART);
export const namesAloud = says(ALOUD);
export const mayHoldRooms = says(MAY_HOLD_ROOMS);
/** “Rooms”, “Keyed areas”, “Map key”. */
export const namesRooms = says(ROOMS);
/** “Level 2”, “Upper floor”. */
export const namesLevel = says(LEVEL);

/** “Hall of Kings” does, and “Curse of the Tomb” does not. */
export function namesPlace(name: string): boolean {
  return says(PLACE)(name.split(/ (?:of|in|to) /i, 1)[0] ?? '');
}

export function namesProse(name: string): boolean {
  return namesStory(name) || namesPart(name);
}
