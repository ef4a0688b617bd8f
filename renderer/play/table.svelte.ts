import type { ElementId, PlaceId } from '../../shared/model/ids';
import type { PlayEvent } from '../../shared/model/log';
import { findElement } from '../../shared/model/map';
import { withEvent } from '../../shared/play/replay';
import { groupsOf, theLiving, type Character, type PlayState } from '../../shared/play/state';
import { showPanel } from '../commands/panes.svelte';
import { selected, selectedAlone } from '../commands/targets';
import type { Showing } from '../session/mode';
import { session } from '../session/session.svelte';

/** The game in progress, and who acts in it. */
class Table {
  /** The title of what was last read in Story and Cast. */
  storyPage: string | undefined;
  #picked: readonly number[] = $state.raw([]);
  /** Who was picked at each point of the log, so that Undo and Redo bring that back too. */
  readonly #pickedAt = new WeakMap<object, readonly number[]>();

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

  readonly partyPlace: PlaceId | undefined = $derived(this.acting[0]?.place);

  /** Where they are, or with nobody in the datasphere, the selected frame. */
  readonly here: PlaceId | undefined = $derived(this.partyPlace ?? selected('frames')[0]);

  /** What the card shows. */
  readonly reading: ElementId | undefined = $derived.by(() => {
    const id = selectedAlone();
    return id && findElement(this.state.map, id) ? id : this.partyPlace;
  });

  enter(view: 'write' | Showing): void {
    const wasPlaying = session.playing;
    session.enter(view);
    if (!session.playing) return;
    showPanel('play.table');
    if (!wasPlaying && this.partyPlace) session.select([]);
  }

  pick(characters: readonly Character[]): void {
    this.#picked = characters.map(({ id }) => id);
    this.#pickedAt.set(session.play, this.#picked);
  }

  /** For when the log has been swapped for another, by Undo, Redo or opening a project. */
  recallPicked(): void {
    this.#picked = this.#pickedAt.get(session.play) ?? [];
  }

  /** Someone who is elsewhere is picked alone. */
  toggle(who: Character): void {
    const together = this.acting.filter(({ place }) => place === who.place);
    const others = together.filter(({ id }) => id !== who.id);
    this.pick(others.length < together.length ? others : [...others, who]);
  }

  record(event: PlayEvent, label: string): void {
    const living = theLiving(this.state).length;
    const from = this.partyPlace;
    // Undo reaches the log only in Play.
    if (!session.playing) this.enter('play');
    session.changePlay(withEvent(session.play, event), label);
    this.#pickedAt.set(session.play, this.#picked);
    if (theLiving(this.state).length > living) this.pick([]);
    else if (this.partyPlace !== from) this.#rejoin();
  }

  /** Those who arrive go on with whoever they find there, and the card goes with them. */
  #rejoin(): void {
    if (this.partyPlace) this.pick(groupsOf(this.state).get(this.partyPlace) ?? []);
    session.select([]);
  }
}

export const table = new Table();
