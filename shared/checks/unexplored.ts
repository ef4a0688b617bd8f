import { isUnexplored, placeAtEnd } from '../model/links';
import { allOf } from '../model/lookup';
import { quotedList } from '../rules/wording';
import { joined } from '../text/wording';
import type { Check } from './check';

const BEYOND = {
  unexplored: 'somewhere unexplored',
  bundle: 'to many unexplored places',
  random: 'somewhere random',
};

export const unexplored: Check = {
  id: 'unexplored',
  severity: 'note',
  title: 'Unexplored conduit',

  *find(map, { graph }) {
    for (const { id, ends, rumoured, wayIn, wayOut } of allOf(map, 'conduits')) {
      const open = ends.filter(isUnexplored);
      if (rumoured || wayIn || wayOut || open.length === 0) continue;
      const places = ends
        .flatMap((end) => placeAtEnd(end) ?? [])
        .filter((place) => graph.placeOf.has(place));
      if (places.length === 0) continue;
      const beyond = joined([...new Set(open.map((end) => BEYOND[end.beyond]))]);
      const inbound = open.every((end) => end.flow === 'departure');
      yield {
        message: `A conduit at ${quotedList(map, places)} ${inbound ? 'comes from somewhere unexplored' : `leads ${beyond}`}.`,
        subjects: [id],
      };
    }
  },
};
