import { describePlace, type PlaceDescription } from '../../describe/describe-place';
import { keeping, type Fact } from '../../describe/fact';
import { throughoutOf, type Throughout } from '../../describe/throughout';
import type { Frame } from '../../model/places';
import { writeDifficulty } from '../../rules/levels';
import { counted } from '../../text/wording';
import { frameHeading, placeBlocks } from '../entries/entries';
import type { Told } from '../entries/exits';
import { factRuns, mechanics, printed, summaryRuns } from '../entries/facts';
import { bold, isolated, rules, type Desk } from '../entries/words';
import type { Block, Run, Section } from '../manuscript';
import type { Press } from '../paper/press';
import type { Plate } from '../plates/plate';
import { anchorOfMap, type Island } from './islands';
import { mapDrawing } from './maps';

/** One map of a node, and what its key is written from. */
export interface Keyed {
  desk: Desk;
  throughout: Throughout;
  /** The node itself, with its first map alone, less what its head says. */
  node: PlaceDescription | undefined;
  frames: { frame: Frame; told: PlaceDescription }[];
}

const isForHead = ({ topic }: Fact): boolean =>
  ['mark', 'number', 'detail', 'quality'].includes(topic);

function eyebrowOf({ node, number, frames }: Island, part: string): string {
  const kind = node?.real ? 'Real place' : node?.ancientLayer ? 'Ancient layer' : 'Node';
  const word = node?.real ? 'area' : 'frame';
  const size =
    frames.length > 0 ? counted(frames.length, word) : !node?.ancientLayer && `No ${word}s`;
  return [node && `${kind} ${number}`, size, part].filter(Boolean).join('  ·  ');
}

function leadOf(desk: Desk, own: readonly Fact[], throughout: Throughout): Block[] {
  const write = (fact: Fact): Run[] => factRuns(desk, fact, bold);
  const summary = [...throughout.facts.flatMap(write), ...summaryRuns(desk, own, write)];
  return [...rules(summary), ...mechanics(desk, own)];
}

/** A section for each map of an island, whose key `write` gives. */
export function islandSections(
  press: Press,
  book: Desk,
  island: Island,
  plates: readonly Plate[],
  { withLegend, write }: { withLegend: boolean; write: (keyed: Keyed) => Block[] },
): Section[] {
  const { node, title } = island;
  const frames = island.frames.map((frame) => ({ frame, told: describePlace(book, frame) }));
  const throughout = throughoutOf(
    book,
    node,
    frames.map(({ told }) => told),
  );
  const whole = node && describePlace(book, node);
  // As on its map, a real place that was given no level shows none.
  const level =
    book.forGm && node && !(node.real && node.level === 1)
      ? writeDifficulty(node.level)
      : undefined;
  const drawn = new Set<string | undefined>(
    plates.flatMap(({ view }) => view.captions.map(({ id }) => id)),
  );
  const maps = plates.length > 0 ? plates : [undefined];

  return maps.map((plate, index): Section => {
    const shown = new Set(plate?.view.frames.map(({ id }) => id));
    const desk = { ...book, here: { node: node?.id, frames: shown } };
    const eyebrow = eyebrowOf(island, maps.length > 1 ? `Map ${index + 1} of ${maps.length}` : '');
    const own = (whole ? printed(throughout.without(whole.own)).facts : []).filter(
      (fact) =>
        isForHead(fact) && (fact.topic !== 'mark' || !eyebrow.toLowerCase().startsWith(fact.value)),
    );
    const rest = whole && {
      ...whole,
      own: keeping(whole.own, (fact) => !isForHead(fact)),
      contents: whole.contents.filter(({ id }) => !drawn.has(id)),
    };
    const heading = { anchor: anchorOfMap(island, index), title: isolated(title) };
    const map =
      plate &&
      mapDrawing(press, plate, {
        name: title,
        growsTo: press.settings.layout === 'nodes' ? Infinity : 0,
        leads: (id) => (book.printed.has(id) ? id : undefined),
        legend: withLegend && !index ? plates.flatMap(({ depictions }) => depictions) : undefined,
      });
    const blocks = write({
      desk,
      throughout,
      node: index ? undefined : rest,
      frames: frames.filter(({ frame }) => shown.has(frame.id)),
    });
    return {
      kind: 'section',
      head: { ...heading, eyebrow, level, again: index > 0 },
      lead: index ? [] : leadOf(desk, own, throughout),
      map,
      blocks,
      running: [{ ...heading, title: heading.title + (level ? `  ·  Level ${level}` : '') }],
    };
  });
}

/** The node's introduction, then each frame in full. */
export function fullKey({ desk, throughout, node, frames }: Keyed): Block[] {
  const told: Told = new Map();
  return [
    ...(node ? placeBlocks(desk, undefined, node, throughout, told) : []),
    ...frames.flatMap(({ frame, told: place }) => [
      frameHeading(desk, frame, place.own),
      ...placeBlocks(desk, frame, place, throughout, told),
    ]),
  ];
}
