import type { Point } from '../../shared/geometry/points';
import type { OwnerId, TextPath } from '../../shared/model/texts';
import { dialogs } from '../session/dialogs.svelte';
import { session } from '../session/session.svelte';
import SuggestMenu from './SuggestMenu.svelte';

/** Opens three rolls for a field. Taking one is an undo step of its own. */
export function offerSuggestions(
  owner: OwnerId,
  path: TextPath,
  at: Point,
  fill: (text: string) => void,
): void {
  function onpick(text: string): void {
    session.closeStep();
    fill(text);
    session.closeStep();
  }
  const onagain = (): void => offerSuggestions(owner, path, at, fill);
  void dialogs.open(SuggestMenu, { owner, path, at, onpick, onagain });
}
