import type { Detail } from '../../model/contents';
import { create } from '../../model/create';
import { lookSchema, qualitySchema } from '../../model/fields';
import { isA, type FrameId } from '../../model/ids';
import { ELEMENT_SCHEMAS, type MapElement } from '../../model/map';
import { qualityStatedIn } from '../../rules/stated-damage';
import type { Fields, Vocabulary } from '../attribute';
import { plainName, plainText } from '../../text/escapes';
import { CAPTION, CREATURE, ITEM, KEY, LOOK, PLANE, QUALITY, VERTICE } from '../vocabulary';
import { withoutMarkup } from '../names';
import { noteWrittenName, type Draft, type Place } from './draft';
import { keepEntry, keepUnread, readEntry, readFields } from './fields';
import { readPhrase, withHeadCount, type Phrase } from './phrase';
import type { Bullet } from './bullets';

type Reader = (draft: Draft, place: Place, bullet: Bullet) => void;

/** Any other `label: text` under a creature or item is a part of its stat block. */
function readDetails(bullets: Bullet[]): Detail[] {
  const details: Detail[] = [];
  for (const bullet of bullets) {
    const [label, text] = [plainText(bullet.label), plainText(bullet.value)];
    const last = details.at(-1);
    if (last?.label === label) last.text += `\n${text}`;
    else details.push({ label, text });
  }
  return details;
}

function fillLater(
  [draft, place, bullet]: Parameters<Reader>,
  element: MapElement,
  collection: keyof typeof ELEMENT_SCHEMAS,
  [vocabulary, phrase]: [Vocabulary, Phrase],
): void {
  draft.madeAt.set(bullet.line, element.id);
  noteWrittenName(draft, element.id, withoutBrackets(phrase.name), nameIn(phrase));
  draft.later.push(() => {
    const spot = { draft, place, line: bullet.line };
    const { fields, unread } = readFields(spot, vocabulary, phrase, bullet.children);
    if (isA(element, 'occupants', 'items')) fields.details = readDetails(unread);
    else keepUnread(draft, place, unread, [...vocabulary.byWord.keys()]);
    if (fields.carrier && isA(element, 'keys', 'items')) delete element.frame;
    Object.assign(
      element,
      ELEMENT_SCHEMAS[collection].parse({ ...element, ...withUsualDirection(fields) }),
    );
  });
}

/** A meat drop kills the body that enters it, so it leads in only, unless the outline says more. */
function withUsualDirection(fields: Fields): Fields {
  const isMeatDrop = Array.isArray(fields.variants) && fields.variants.includes('meat-drop');
  return isMeatDrop ? { direction: 'in', ...fields } : fields;
}

function lying({ frame }: Place): { frame?: FrameId } {
  return frame ? { frame: frame.id } : {};
}

const readKey: Reader = (...entry) => {
  const [draft, place, bullet] = entry;
  const phrase = withHeadCount(KEY, readPhrase(KEY, bullet.value));
  const name = draft.keys.nameFor(nameIn(phrase));
  const key = create(draft.map, 'keys', { name, ...lying(place) });
  draft.keys.add(name, key.id);
  fillLater(entry, key, 'keys', [KEY, phrase]);
};

/** `[[Ferry Token]]` names the same thing as `Ferry Token`. */
function withoutBrackets(raw: string): string {
  return /^\[\[([^[\]|]+)(?:\|[^[\]]*)?\]\]$/.exec(raw)?.[1] ?? raw;
}

function nameIn({ name }: Phrase): string {
  return withoutMarkup(withoutBrackets(name));
}

const readCreature: Reader = (...entry) => {
  const [draft, place, bullet] = entry;
  const phrase = withHeadCount(CREATURE, readPhrase(CREATURE, bullet.value));
  const name = plainName(nameIn(phrase));
  const node = place.frame ? undefined : place.region?.node?.id;
  const creature = create(draft.map, 'occupants', { name, ...lying(place), ...(node && { node }) });
  draft.creatures.add(name, creature.id);
  place.creatures.add(name, creature.id);
  fillLater(entry, creature, 'occupants', [CREATURE, phrase]);
};

const readItem: Reader = (...entry) => {
  const [draft, place, bullet] = entry;
  const phrase = withHeadCount(ITEM, readPhrase(ITEM, bullet.value));
  const name = plainName(nameIn(phrase));
  fillLater(entry, create(draft.map, 'items', { name, ...lying(place) }), 'items', [ITEM, phrase]);
};

const readVertice: Reader = (...entry) => {
  const [draft, place, bullet] = entry;
  const phrase = readPhrase(VERTICE, bullet.value);
  const name = plainName(nameIn(phrase));
  const vertice = create(draft.map, 'vertices', { name, ...lying(place) });
  fillLater(entry, vertice, 'vertices', [VERTICE, phrase]);
};

const readCaption: Reader = (...entry) => {
  const [draft, place, bullet] = entry;
  const phrase = readPhrase(CAPTION, bullet.value);
  const node = place.region?.node?.id;
  const text = plainText(phrase.name);
  const caption = create(draft.map, 'captions', { text, ...(node && { node }) });
  fillLater(entry, caption, 'captions', [CAPTION, phrase]);
};

const readPlane: Reader = (...entry) => {
  const [draft, , bullet] = entry;
  const phrase = readPhrase(PLANE, bullet.value);
  const plane = create(draft.map, 'planes', { name: draft.planes.nameFor(phrase.name) });
  draft.planes.add(plane.name, plane.id);
  fillLater(entry, plane, 'planes', [PLANE, phrase]);
};

const readQuality: Reader = (draft, place, bullet) => {
  const owner = place.frame ?? place.region?.node;
  if (!owner) return keepEntry(draft, place, bullet, 'A quality belongs under a node or frame.');
  const phrase = readPhrase(QUALITY, bullet.value);
  draft.later.push(() => {
    const fields = readEntry(draft, place, bullet, QUALITY, phrase);
    const text = plainText(phrase.name);
    // Its words are searched for damage only where no kind is given.
    const stated = fields.kind ? { text } : qualityStatedIn(text);
    owner.qualities.push(qualitySchema.parse({ ...stated, ...fields }));
  });
};

const readLook: Reader = (draft, place, bullet) => {
  const owner = place.frame ?? place.region?.node;
  const phrase = readPhrase(LOOK, bullet.value);
  draft.later.push(() => {
    const fields = readEntry(draft, place, bullet, LOOK, phrase);
    if (owner && fields.plane) {
      owner.looks.push(lookSchema.parse({ name: plainName(phrase.name), ...fields }));
    } else {
      const why = 'A look belongs under a node or frame, and names its Plane: “(plane: NAME)”.';
      keepEntry(draft, place, bullet, why);
    }
  });
};

const READERS = new Map(
  Object.entries({
    key: readKey,
    creature: readCreature,
    item: readItem,
    vertice: readVertice,
    caption: readCaption,
    plane: readPlane,
    quality: readQuality,
    look: readLook,
  }),
);

/** Makes everything that a place holds but its links. */
export function readContents(draft: Draft, place: Place): void {
  const isNode = place.region && !place.frame;
  for (const bullet of place.section.bullets) {
    const read = READERS.get(bullet.word);
    if (!read) continue;
    if (bullet.value === '') {
      keepEntry(draft, place, bullet, `This ${bullet.word} has nothing after its colon.`);
    } else if (isNode && ['key', 'item', 'vertice'].includes(bullet.word)) {
      keepEntry(draft, place, bullet, `This ${bullet.word} belongs under a frame (“### Name”).`);
    } else read(draft, place, bullet);
  }
}
