import { groupBy } from '../base/group-by';
import { captionSchema } from '../model/annotations';
import { freezeMap } from '../model/freeze';
import { barrierSchema, conduitSchema, verticeSchema } from '../model/links';
import { emptyMap, putElement, type AtlasMap } from '../model/map';
import { frameSchema, nodeSchema } from '../model/places';
import { paragraphs } from '../text/spacing';
import { counted } from '../text/wording';
import type { PlayerView } from './player-view-types';

function hereNow(party: readonly string[]): string {
  return party.length > 0 ? `Here now: ${party.join(', ')}.` : '';
}

/** What a text export is written from. */
export interface Subject {
  map: AtlasMap;
  /** On a players' map the levels are placeholders, and nothing may be said that rests on them. */
  forGm: boolean;
}

/** Puts what players know in the shape of a map, so that one writer serves both audiences. */
function mapOfView(view: PlayerView): AtlasMap {
  const map = emptyMap({ title: view.title, readAloud: view.readAloud });
  map.pictures = view.pictures;
  const doors = groupBy(view.doors, ({ frame }) => [frame]);
  for (const [order, { environment, party = [], ...node }] of view.nodes.entries()) {
    const readAloud = paragraphs([node.readAloud, environment, hereNow(party)]);
    putElement(map, nodeSchema.parse({ ...node, readAloud, order, level: 1 }));
  }
  for (const { stack, party, ...frame } of view.frames) {
    const size = stack.replace('×', '');
    const count = /^[1-9]\d{0,8}$/.test(size) ? { count: Number(size) } : { countText: size };
    const unopened = doors.get(frame.id)?.length;
    const readAloud = paragraphs([
      frame.readAloud,
      hereNow(party),
      unopened ? `${counted(unopened, 'door')} to somewhere unknown.` : '',
    ]);
    putElement(map, frameSchema.parse({ ...frame, ...count, readAloud }));
  }
  for (const barrier of view.barriers) putElement(map, barrierSchema.parse(barrier));
  for (const conduit of view.conduits) putElement(map, conduitSchema.parse(conduit));
  for (const vertice of view.vertices) putElement(map, verticeSchema.parse(vertice));
  for (const caption of view.captions) putElement(map, captionSchema.parse(caption));
  return freezeMap(map);
}

export function subjectOf(source: AtlasMap | PlayerView): Subject {
  return 'audience' in source
    ? { map: mapOfView(source), forGm: false }
    : { map: freezeMap(source), forGm: true };
}
