import type { Fact } from '../../shared/describe/fact';
import { factsOf } from '../../shared/describe/facts-of';
import { askingFacts } from '../../shared/describe/place-facts';
import type { ElementId, FrameId, NodeId } from '../../shared/model/ids';
import { framesOf, itemsWith, nodesInOrder, occupantsIn } from '../../shared/model/lookup';
import { nameOf, titleOf, type AtlasMap } from '../../shared/model/map';
import { isEntryFrame } from '../../shared/rules/entry-frames';
import { frameOfKey } from '../../shared/rules/key-places';
import { qualitiesOf } from '../../shared/rules/places';
import { isOneWay } from '../../shared/rules/transit';
import { rulesetLines } from '../../shared/rulesets/active';
import { counted } from '../../shared/text/wording';
import { frameNames } from './frame-names';

type Marks = Record<string, unknown>;

/** The map as an indented list. With `why`, each number is followed by its reason. */
export function showText(map: AtlasMap, why: boolean): string {
  const { labelOf } = frameNames(map);
  const lines: string[] = [];
  const say = (depth: number, text: string): void => void lines.push('  '.repeat(depth) + text);
  const where = (frame: FrameId | undefined): string =>
    frame ? `in ${labelOf(frame)}` : 'in no frame';

  function fact(depth: number, { label, value, reason, ruling }: Fact): void {
    say(depth, `${label}: ${value}${ruling ? ` [${ruling}]` : ''}`);
    if (why) say(depth + 1, reason);
  }

  function entry(
    depth: number,
    { id, hidden, rumoured }: { id: ElementId; hidden: boolean; rumoured: boolean },
    marks: Marks = {},
    name = nameOf(map, id),
  ): void {
    const set = Object.entries({ ...marks, hidden, rumoured }).filter(([, value]) => value);
    say(depth, name + (set.length > 0 ? ` (${set.map(([mark]) => mark).join(', ')})` : ''));
    for (const { title, facts } of factsOf(map, id)) {
      if (title) say(depth + 1, title);
      for (const one of facts) fact(depth + (title ? 2 : 1), one);
    }
    for (const { label, text } of rulesetLines(map, id)) say(depth + 1, `${label}: ${text}`);
  }

  function contents(depth: number, place: FrameId | NodeId, frame?: FrameId): void {
    const occupants = occupantsIn(map, place);
    const holders = [frame ?? [], occupants.map((occupant) => occupant.id)].flat();
    for (const thing of [...occupants, ...holders.flatMap((id) => itemsWith(map, id))]) {
      entry(depth, thing, {
        [thing.kind]: thing.kind !== 'other',
        [`x${thing.count}`]: thing.count > 1,
      });
    }
  }

  function frames(node: NodeId | undefined): void {
    for (const frame of framesOf(map, node)) {
      const { id, number, goal, transparent, count, parent } = frame;
      const marks: Marks = {
        entry: isEntryFrame(map, id),
        goal,
        transparent,
        [`x${count}`]: count > 1,
      };
      if (parent) marks[where(parent)] = true;
      entry(1, frame, marks, `${number}. ${labelOf(id)}`);
      for (const quality of qualitiesOf(map, frame)) say(2, `Quality: ${quality.text}`);
      contents(2, id, id);
    }
  }

  function section<T>(title: string, elements: readonly T[], each: (element: T) => void): void {
    if (elements.length > 0) lines.push('', title);
    for (const element of elements) each(element);
  }

  const kinds = ['node', 'frame', 'barrier', 'conduit', 'vertice', 'key'] as const;
  lines.push(
    titleOf(map),
    kinds.map((kind) => counted(Object.keys(map[`${kind}s`]).length, kind)).join(', '),
  );
  for (const node of nodesInOrder(map)) {
    lines.push('');
    entry(0, node, { locked: node.lock, sealed: node.sealed, 'ancient layer': node.ancientLayer });
    contents(1, node.id);
    frames(node.id);
  }
  if (framesOf(map, undefined).length > 0) lines.push('', 'Loose frames');
  frames(undefined);
  section('Barriers', Object.values(map.barriers), (barrier) => {
    const { state, oneWay, transparent, damaged } = barrier;
    const ends = `${labelOf(barrier.from)} – ${labelOf(barrier.to)}`;
    const name = barrier.name ? `${barrier.name}: ${ends}` : ends;
    entry(1, barrier, { [state]: true, 'one-way': oneWay, transparent, damaged }, name);
  });
  section('Conduits', Object.values(map.conduits), (conduit) => {
    const { discriminator, intermittent, temporary, suppressed, destroyed } = conduit;
    const marks = { discriminator, intermittent, temporary, suppressed, destroyed };
    entry(1, conduit, { 'one-way': isOneWay(conduit), ...marks });
  });
  section('Vertices', Object.values(map.vertices), (vertice) => {
    const { frame, direction, variants } = vertice;
    entry(1, vertice, {
      [where(frame)]: true,
      [`${direction} only`]: direction !== 'both',
      ...Object.fromEntries(variants.map((variant) => [variant, true])),
    });
  });
  section('Keys', Object.values(map.keys), (key) =>
    entry(1, key, { [where(frameOfKey(map, key))]: true, [key.use]: key.use !== 'reusable' }),
  );
  section('Optional rulesets', rulesetLines(map), ({ label, text }) => say(1, `${label}: ${text}`));
  section('Asking the datasphere', askingFacts(), (one) => fact(1, one));
  return lines.join('\n');
}
