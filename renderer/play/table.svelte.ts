import type { PlaceId } from '../../shared/model/ids';
import type { PlayEvent } from '../../shared/model/log';
import { withEvent } from '../../shared/play/replay';
import { groupsOf, theLiving, type Character, type PlayState } from '../../shared/play/state';
import { showPanel } from '../commands/panes.svelte';
import { selected } from '../commands/targets';
import type { Showing } from '../session/mode';
import { session } from '../session/session.svelte';

/** The game in progress, and who acts in it. */
class Table {
  playerWindowOpen = $state(false);
  #picked: readonly number[] = $state.raw([]);

  readonly state: PlayState = $derived(session.game);
  readonly hasLog: boolean = $derived(session.play.log.length > 0);

  /** Those whom the next action is for, who are always together. With none picked, the first group. */
  readonly acting: Character[] = $derived.by(() => {
    const party = theLiving(this.state);
    const picked = party.filter(({ id }) => this.#picked.includes(id));
    const candidates = picked.length > 0 ? picked : party;
    const leader = candidates.find(({ place }) => place) ?? candidates[0];
    return candidates.filter(({ place }) => place === leader?.place);
  });

  /** Where they are, or with nobody in the datasphere, the selected frame. */
  readonly here: PlaceId | undefined = $derived(this.acting[0]?.place ?? selected('frames')[0]);

  enter(view: 'write' | Showing): void {
    session.enter(view);
    if (session.playing) showPanel('play.table');
  }

  pick(characters: readonly Character[]): void {
    this.#picked = characters.map(({ id }) => id);
  }

  /** Someone who is elsewhere is picked alone. */
  toggle(who: Character): void {
    const together = this.acting.filter(({ place }) => place === who.place);
    const others = together.filter(({ id }) => id !== who.id);
    this.pick(others.length < together.length ? others : [...others, who]);
  }

  record(event: PlayEvent, label: string): void {
    const { party } = this.state;
    const from = this.acting[0]?.place;
    // Undo reaches the log only in Play.
    if (!session.playing) this.enter('play');
    session.changePlay(withEvent(session.play, event), label);
    if (this.state.party.size !== party.size) this.pick([]);
    else if (this.acting[0]?.place !== from) this.#rejoin();
  }

  /** Those who arrive go on with whoever they find there. */
  #rejoin(): void {
    const place = this.acting[0]?.place;
    if (place) this.pick(groupsOf(this.state).get(place) ?? []);
  }
}

export const table = new Table();
