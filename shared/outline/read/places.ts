import { pick } from 'es-toolkit';
import { MAX_NESTING } from '../../base/limits';
import { fail, ok, type Result } from '../../base/result';
import { isJsonObject } from '../../file/json';
import { create } from '../../model/create';
import type { FrameId } from '../../model/ids';
import { headerSchema } from '../../model/map';
import { frameSchema, nodeSchema, type Frame } from '../../model/places';
import { chapterSchema } from '../../model/story';
import { plainName } from '../../text/escapes';
import type { Fields, Vocabulary } from '../attribute';
import { Names, withoutMarkup } from '../names';
import { CHAPTER, FRAME, NODE, TITLE } from '../vocabulary';
import { ENTRY_WORDS } from './bullets';
import { keepInNotes, noteWrittenName, quoted, type Draft, type Place, type Region } from './draft';
import { keepUnread, readFields } from './fields';
import { readLabel, statedLabel, type Label } from './labels';
import { readHeading, readPhrase, type Phrase } from './phrase';
import type { Document, Section } from './sections';

export interface Places {
  places: Place[];
  /** Nested frames that are meant to have no link to their parent. Filled by the draft's later work. */
  unlinked: Set<FrameId>;
  /** Frames whose number is written. Filled likewise. */
  numbered: Set<FrameId>;
}

const TITLE_FIELDS = ['tier', 'rumour', 'intrusions', 'houseRules', 'activeRulesets'] as const;

const NO_LEVEL = 'Nodes with no level';

function fieldsOf(draft: Draft, place: Place, vocabulary: Vocabulary, phrase: Phrase): Fields {
  const { line, bullets } = place.section;
  const own = bullets.filter(({ word }) => !ENTRY_WORDS.includes(word));
  const { fields, unread } = readFields({ draft, place, line }, vocabulary, phrase, own);
  keepUnread(draft, place, unread, [...ENTRY_WORDS, ...vocabulary.byWord.keys()]);
  // A locked place keeps travellers out, and not in.
  if (isJsonObject(fields.lock)) fields.lock.stops ??= 'arrival';
  return fields;
}

function addRegion(draft: Draft, name: string, level: number | undefined): Region {
  const node = level === undefined ? undefined : create(draft.map, 'nodes', { name, level });
  const region = { node, frames: new Names<FrameId>() };
  draft.regions.add(name, region);
  if (node) draft.places.add(name, node.id);
  if (node) draft.regionOf.set(node.id, region);
  return region;
}

function readNode(draft: Draft, section: Section, level: number): Place {
  const phrase = readHeading(NODE, section.heading);
  const isLoose = phrase.said.some(({ attribute }) => attribute.path === 'loose');
  const region = addRegion(draft, draft.regions.nameFor(phrase.name), isLoose ? undefined : level);
  const place: Place = { section, region, creatures: new Names() };
  const { node } = region;
  if (!node) {
    for (const bullet of section.bullets.filter(({ word }) => !ENTRY_WORDS.includes(word))) {
      keepInNotes(draft, place, bullet, 'Loose frames have no node for this line to describe.');
    }
    return place;
  }
  draft.madeAt.set(section.line, node.id);
  noteWrittenName(draft, node.id, readPhrase(NODE, section.written).name, phrase.name);
  draft.later.push(() => {
    const fields = fieldsOf(draft, place, NODE, phrase);
    if (fields.level === undefined && !fields.real) {
      const message = `The node ${quoted(node.name)} has no level, so it gets level ${level}.`;
      draft.report.push({ kind: 'guessed', cause: NO_LEVEL, line: section.line, message });
    }
    Object.assign(node, nodeSchema.parse({ ...node, ...fields }));
  });
  return place;
}

function readChapter(draft: Draft, section: Section): Place {
  const phrase = readHeading(CHAPTER, section.heading);
  const chapter = create(draft.map, 'chapters', { name: plainName(phrase.name) });
  const place: Place = { section, chapter, creatures: new Names() };
  draft.madeAt.set(section.line, chapter.id);
  draft.later.push(() => {
    const { chapter: _said, ...fields } = fieldsOf(draft, place, CHAPTER, phrase);
    Object.assign(chapter, chapterSchema.parse({ ...chapter, ...fields }));
  });
  return place;
}

function labelOf({ isFreeform, label }: Section, name: string): Label | undefined {
  if (!isFreeform) return statedLabel(name);
  if (!label) return undefined;
  const left = readLabel(name)?.name ?? name;
  if (left !== name) return { ...label, name: left };
  return { ...label, name: /\p{L}/u.test(name) ? name.replace(/\.$/, '') : `Room ${label.key}` };
}

function readFrame(
  draft: Draft,
  section: Section,
  region: Region,
  parent: Frame | undefined,
  { unlinked, numbered }: Places,
): Place & { frame: Frame } {
  const phrase = readHeading(FRAME, section.heading);
  const label = labelOf(section, phrase.name);
  const { name: raw = phrase.name, number } = label ?? {};
  // The prose goes on calling the room “B4”.
  if (
    label &&
    (label.kind || Number(label.key) !== number) &&
    raw !== phrase.name &&
    !raw.endsWith(` ${label.key}`)
  )
    section.notes.push({
      line: section.line - 1,
      text: `Keyed as ${[label.kind, label.key].join(' ').trim()}.`,
    });
  const name = region.frames.nameFor(raw);
  const frame = create(draft.map, 'frames', {
    name,
    ...(region.node && { node: region.node.id }),
    ...(parent && { parent: parent.id }),
  });
  region.first ??= frame.id;
  const stated = phrase.said.find(({ attribute }) => attribute.path === 'number')?.value;
  for (const names of [region.frames, draft.frames, draft.places])
    names.add(name, frame.id, number ?? Number(stated ?? frame.number));
  noteWrittenName(draft, frame.id, readPhrase(FRAME, section.written).name, raw);
  draft.madeAt.set(section.line, frame.id);

  const place = { section, region, frame, key: label?.key, creatures: new Names<never>() };
  draft.later.push(() => {
    const { unlinked: isUnlinked, ...fields } = fieldsOf(draft, place, FRAME, phrase);
    if (isUnlinked) unlinked.add(frame.id);
    if (number) fields.number ??= number;
    if (fields.number) numbered.add(frame.id);
    if (isJsonObject(fields.ejects) && !fields.ejects.to) {
      const kept = { line: section.line, text: `ejects when: ${String(fields.ejects.when)}` };
      keepInNotes(draft, place, kept, '“ejects when” needs an “ejects to” that names a frame.');
      delete fields.ejects;
    }
    if (Object.keys(fields).length > 0) {
      Object.assign(frame, frameSchema.parse({ ...frame, ...fields }));
    }
  });
  return place;
}

/** Makes the nodes and frames. Their attributes are read later, once every name is known. */
export function readPlaces(
  draft: Draft,
  { top, sections }: Document,
  level: number,
): Result<Places> {
  const title: Place = { section: top, creatures: new Names() };
  const found: Places = { places: [title], unlinked: new Set(), numbered: new Set() };
  draft.later.push(() => {
    const fields = fieldsOf(draft, title, TITLE, { name: '', said: [], strays: [] });
    Object.assign(draft.map, pick(headerSchema.parse(fields), TITLE_FIELDS));
  });

  let region: Region | undefined;
  let open: { depth: number; frame: Frame }[] = [];
  for (const section of sections) {
    const { depth, line } = section;
    open = open.filter((outer) => outer.depth < depth);
    if (depth === 2) {
      const place = section.isChapter
        ? readChapter(draft, section)
        : readNode(draft, section, level);
      region = place.region ?? region;
      found.places.push(place);
      continue;
    }
    if (open.length >= MAX_NESTING) {
      return fail(`Line ${line}: frames can be nested ${MAX_NESTING} deep, and this is deeper.`);
    }
    if (!region) {
      const name = draft.map.title || 'Untitled node';
      region = addRegion(draft, name, level);
      if (region.node)
        noteWrittenName(
          draft,
          region.node.id,
          top.written || name,
          withoutMarkup(top.heading || name),
        );
      const message = `Frames before any node went into a node ${quoted(name)}, of level ${level}.`;
      draft.report.push({ kind: 'guessed', line, message });
    }
    const place = readFrame(draft, section, region, open.at(-1)?.frame, found);
    open.push({ depth, frame: place.frame });
    found.places.push(place);
  }
  return ok(found);
}
