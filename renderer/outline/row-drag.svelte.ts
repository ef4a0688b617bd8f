import { isStoryPart } from '../../shared/edits/order';
import { clamp } from '../../shared/geometry/points';
import { isIdOf, type ElementId } from '../../shared/model/ids';
import { session } from '../session/session.svelte';
import { landingAt, type Landing } from './landing';
import type { OutlineTree } from './outline-tree.svelte';

export const ROW_HEIGHT = 26;
/** A press that moves less than this is a click. */
const SLACK = 5;
/** Within this of the list's top or bottom it scrolls, by so many pixels a second for each one nearer. */
const [SCROLL_BAND, SCROLL_RATE] = [32, 14];

/** Dragging rows of the outline into order. Nothing changes until they are dropped. */
export class RowDrag {
  ids: readonly ElementId[] = $state.raw([]);
  landing: Landing | undefined = $state.raw();

  constructor(readonly tree: OutlineTree) {}

  press(down: PointerEvent, index: number): void {
    const id = this.tree.rows[index]?.id;
    const list = down.target instanceof Element && down.target.closest('[role=tree]');
    if (down.button !== 0 || !id || !list || session.playedMap || session.seeAsPlayers) return;
    const isLike = isStoryPart(id) ? isStoryPart : (each: ElementId) => isIdOf('frames', each);
    if (!isLike(id)) return;

    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let pointer = down;

    const aim = (): void => {
      const { left, right, top, bottom } = list.getBoundingClientRect();
      const y = clamp(pointer.clientY, top, bottom) - top + list.scrollTop;
      const isOver = pointer.clientX >= left && pointer.clientX <= right;
      this.landing = isOver ? landingAt(this.tree.rows, this.ids, y / ROW_HEIGHT) : undefined;
    };
    const scroll = (since: number): void =>
      void requestAnimationFrame((now) => {
        if (listening.signal.aborted) return;
        const { top, bottom } = list.getBoundingClientRect();
        const past =
          pointer.clientY - clamp(pointer.clientY, top + SCROLL_BAND, bottom - SCROLL_BAND);
        list.scrollTop += (past * SCROLL_RATE * Math.max(0, now - since)) / 1000;
        aim();
        scroll(now);
      });
    const move = (event: PointerEvent): void => {
      pointer = event;
      if (this.ids.length === 0) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < SLACK) return;
        this.ids = this.tree.selected.has(id) ? session.selection.filter(isLike) : [id];
        // So that letting go is no click on a row.
        list.setPointerCapture(event.pointerId);
        scroll(performance.now());
      }
      aim();
    };
    const end = (): void => {
      listening.abort();
      [this.ids, this.landing] = [[], undefined];
    };
    const drop = (): void => {
      const { ids, landing } = this;
      end();
      if (landing && !session.dispatch(landing.edit).refused) session.reveal(ids);
    };
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape') return;
      event.stopPropagation();
      end();
    };
    addEventListener('pointermove', move, options);
    addEventListener('pointerup', drop, options);
    addEventListener('pointercancel', end, options);
    addEventListener('blur', end, { signal: listening.signal });
    addEventListener('keydown', escape, options);
  }
}
