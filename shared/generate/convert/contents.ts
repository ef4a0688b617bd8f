import { occupantFrom } from '../../catalogue/make';
import { itemSchema, occupantSchema, type Item, type Occupant } from '../../model/contents';
import { create } from '../../model/create';
import { qualitySchema } from '../../model/fields';
import { fingerprintsOf } from '../../model/fingerprint';
import { keysWith, occupantsIn } from '../../model/lookup';
import type { AtlasMap, Thing } from '../../model/map';
import type { Frame } from '../../model/places';
import { proseOf } from '../../model/texts';
import { paragraphs } from '../../text/spacing';
import { capitalised } from '../../text/wording';
import type { Job } from './job';
import type { Sighting } from './monsters';
import { levelOfRatingIn } from './numbers';
import { convertText, type Reader } from './prose';
import { contentsOf, isStock, markConverted } from './scope';
import { isTreasure, type Hoard } from './treasure';
import { reworded, theFor } from './wording';

/** The stats of a creature of like threat. What the source says of this one in particular stays. */
export function convertMonster(now: Occupant, was: Occupant, { bestiary }: Job): Occupant {
  const stated = levelOfRatingIn(
    proseOf(was)
      .map(({ text }) => text)
      .join('\n'),
  );
  const kind = bestiary.kindIn(was.name);
  if (!kind && !stated) return now;
  const entry = bestiary.creatureFor(kind ?? was.name.toLowerCase(), stated);
  const made = occupantSchema.parse({ ...occupantFrom(entry), id: now.id });
  if (!kind || was.kind !== 'creature') return { ...now, level: made.level };
  const { level, health, damage, armor, catalogue } = made;
  return {
    ...now,
    ...{ level, health, damage, armor, catalogue },
    look: now.look || made.look,
    motive: now.motive || made.motive,
    intrusions: now.intrusions || made.intrusions,
    details: [...made.details, ...now.details],
    notes: paragraphs([made.notes, now.notes]),
  };
}

/** An item that is treasure becomes the best of what it is worth, where it lies. */
export function convertItem(now: Item, was: Item, hoard: Hoard): Item {
  if (was.kind !== 'other' || was.catalogue || !isTreasure(was.name)) return now;
  hoard.recast(was.name, String);
  const { id, ...found } = itemSchema.parse({ ...hoard.finds[0], id: now.id });
  const { name, kind, count, level, levelFormula, depletion, details, catalogue } = found;
  const notes = paragraphs([found.notes, now.notes]);
  return {
    ...now,
    id,
    name,
    kind,
    count,
    level,
    levelFormula,
    depletion,
    details,
    catalogue,
    notes,
  };
}

/** A key that the notes speak of as “a fish-shaped key” is spoken of by its new name. */
function withKeysNamed(notes: string, frame: Frame, map: AtlasMap): string {
  const keys = keysWith(map, frame.id).filter((key) => isStock(key));
  return notes.replace(/\ban? (?:(?!an? |with |and )[\w-]{1,20} ){0,2}key\b/gi, (words) => {
    const name = keys.shift()?.name;
    return name ? `${theFor(name)}[[${name}]]` : words;
  });
}

/** What a frame's notes tell of is taken out of them and put in the frame. */
export function convertFrame(
  now: Frame,
  [was, relinked]: readonly [was: Frame, relinked: Frame],
  [draft, named]: readonly [draft: AtlasMap, named: AtlasMap],
  job: Job,
  reader: Reader & { hoard: Hoard },
): Frame {
  const qualities = [...now.qualities];
  const sightings = new Map<string, Sighting>();
  const notes = convertText(withKeysNamed(relinked.notes, relinked, named), {
    ...reader,
    addHazard: (text) => qualities.push(qualitySchema.parse({ text })),
    see: (seen) => sightings.has(seen.name) || sightings.set(seen.name, seen),
  });

  // What is made here has the frame's source, so that a second import knows it again.
  function adopt(thing: Thing, part: string): void {
    const [source = '', ref] = [now.origin?.source, `${now.origin?.ref}/${part}`];
    thing.origin = { source, ref, made: fingerprintsOf(thing), rolls: [] };
    markConverted(thing);
  }
  const { bestiary } = job;
  const listed = occupantsIn(job.original, now.id).map(({ name }) => bestiary.kindIn(name));
  // On a chart, a room's name is all that is said of it.
  if (now.name !== was.name && was.notes === '' && contentsOf(job.original, was.id).length === 0) {
    const resident = bestiary.residentOf(was.name);
    if (resident) sightings.set(resident.name, resident);
    reader.hoard.recast(was.name, String);
  }
  for (const { name: written, count } of sightings.values()) {
    const kind = written.toLowerCase();
    if (listed.includes(kind)) continue;
    const name = capitalised(reworded(written, (words, keep) => bestiary.recast(words, keep)));
    const fields = { ...occupantFrom(bestiary.creatureFor(kind)), name, count, frame: now.id };
    adopt(create(draft, 'occupants', fields), kind);
  }
  const hidden = /^Hidden treasure:/m.test(relinked.notes);
  for (const [index, find] of reader.hoard.finds.entries()) {
    const fields = { ...find, frame: now.id, hidden: hidden && find.kind !== 'other' };
    adopt(create(draft, 'items', fields), `treasure ${index + 1}`);
  }
  return { ...now, notes, qualities };
}
