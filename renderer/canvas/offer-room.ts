import { firstOverlap, makeRoom } from '../../shared/edits/make-room';
import { quoted } from '../../shared/rules/wording';
import { selected } from '../commands/targets';
import { session } from '../session/session.svelte';

/** Each box is compared with all its neighbours, which is too slow for a vast selection. */
const MOST_CHECKED = 50;

/** Nothing moves unasked, so where the selection has come to cover something, this offers to. */
export function offerRoom(): void {
  const { map } = session;
  const ids = [...selected('frames'), ...selected('nodes')].slice(0, MOST_CHECKED);
  const pair = firstOverlap(map, ids);
  if (!pair) return;
  session.notify(`${quoted(map, pair[0])} overlaps ${quoted(map, pair[1])}.`, {
    action: { label: 'Make room', run: () => session.dispatch(makeRoom(ids)) },
  });
}
