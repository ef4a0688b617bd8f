import { distance, type Point } from '../../../shared/geometry/points';
import { isIdOf, type ElementId } from '../../../shared/model/ids';
import { buttonOf } from '../../platform/mac';
import { session } from '../../session/session.svelte';
import { toWorld } from '../camera';
import { handlesOf, idsAt, isNear, isRoomInside } from '../probe';
import { stage } from '../stage.svelte';
import type { Surface } from '../surface';
import { EdgePan } from './edge-pan';
import type { Gesture, Pointer } from './gesture';
import { pan } from './pan';
import { doubleClick, pressAt, type Press } from './presses';
import { Wheel } from './wheel';

/** A press that wanders less than this is still a click. */
const CLICK_SLACK_PX = 4;
const DOUBLE_CLICK_MS = 500;

type State =
  | { name: 'idle' }
  | { name: 'pressed'; start: Pointer; press: Press }
  | { name: 'dragging'; gesture: Gesture };

/** The mouse on the map: idle, pressed or dragging. Escape goes back to idle and changes nothing. */
export class Pointing {
  cursor = $state('default');
  hovered: { id: ElementId; screen: Point } | undefined = $state.raw();
  /** The frame that shows its handles. */
  handled: ElementId | undefined;
  /** Where the context menu is open, in the window. */
  menuAt: Point | undefined = $state.raw();
  spaceHeld = false;
  #state: State = { name: 'idle' };
  #pointerId = 0;
  readonly #wheel = new Wheel();
  readonly #edgePan: EdgePan;
  /** The latest click, if it changed the map. */
  #editingClick: { at: Point; time: number } | undefined;

  constructor(
    readonly surface: Surface,
    readonly root: HTMLElement,
  ) {
    this.#edgePan = new EdgePan(surface);
  }

  get gesture(): Gesture | undefined {
    return this.#state.name === 'dragging' ? this.#state.gesture : undefined;
  }

  pointerOf(event: MouseEvent): Pointer {
    const { left, top } = this.root.getBoundingClientRect();
    const screen = { x: event.clientX - left, y: event.clientY - top };
    return {
      screen,
      world: toWorld(this.surface.camera, screen),
      shift: event.shiftKey,
      alt: event.altKey,
    };
  }

  /** Whether this is the rest of a double click whose first half has already done the work. */
  isEcho(event: MouseEvent): boolean {
    const click = this.#editingClick;
    return (
      click !== undefined &&
      event.timeStamp - click.time < DOUBLE_CLICK_MS &&
      distance(click.at, this.pointerOf(event).screen) < CLICK_SLACK_PX
    );
  }

  down(event: PointerEvent): void {
    if (this.cancel()) return;
    const start = this.pointerOf(event);
    const drag = (): Gesture => pan(this.surface, start);
    const button = buttonOf(event);
    const click = (): void => (button === 2 ? this.openMenu(event) : undefined);
    const press =
      button === 0 && !this.spaceHeld
        ? pressAt(this.surface, start, this.handled)
        : { cursor: 'grab', click, drag };
    this.#state = { name: 'pressed', start, press };
    this.#pointerId = event.pointerId;
    this.hovered = undefined;
  }

  move(event: PointerEvent): void {
    const pointer = this.pointerOf(event);
    stage.pointer = pointer.world;
    const state = this.#state;
    if (state.name === 'idle') return this.#hover(pointer);
    if (state.name === 'pressed') {
      if (distance(state.start.screen, pointer.screen) < CLICK_SLACK_PX) return;
      this.root.setPointerCapture(this.#pointerId);
      this.handled = undefined;
      this.#state = { name: 'dragging', gesture: state.press.drag() };
    }
    this.cursor = this.gesture?.cursor ?? this.cursor;
    const follow = (): void => {
      this.gesture?.move({ ...pointer, world: toWorld(this.surface.camera, pointer.screen) });
      this.surface.repaint();
    };
    follow();
    if (!this.gesture?.pans) this.#edgePan.hold(pointer.screen, follow);
  }

  up(event: PointerEvent): void {
    const state = this.#state;
    this.#rest();
    if (state.name === 'dragging') state.gesture.finish(this.pointerOf(event));
    if (state.name !== 'pressed') return;
    const { map } = session;
    state.press.click();
    this.#editingClick =
      session.map === map ? undefined : { at: state.start.screen, time: event.timeStamp };
  }

  /** Says whether there was anything to cancel. */
  cancel(): boolean {
    if (this.#state.name === 'idle') return false;
    this.gesture?.cancel?.();
    this.#rest();
    return true;
  }

  leave(): void {
    if (this.#state.name === 'pressed') this.#rest();
    if (!this.menuAt) stage.pointer = undefined;
    this.hovered = this.handled = undefined;
    this.surface.repaint();
  }

  doubleClick(event: MouseEvent): void {
    if (!stage.renaming && !this.isEcho(event)) doubleClick(this.surface, this.pointerOf(event));
  }

  wheel(event: WheelEvent): void {
    event.preventDefault();
    this.hovered = undefined;
    this.surface.look(this.#wheel.turn(this.surface.camera, event, this.pointerOf(event).screen));
  }

  openMenu(event: MouseEvent): void {
    const [id] = session.seeAsPlayers ? [] : idsAt(this.surface, this.pointerOf(event).world);
    if (!id || !session.selection.includes(id)) session.select(id ? [id] : []);
    this.menuAt = { x: event.clientX, y: event.clientY };
  }

  #rest(): void {
    this.#state = { name: 'idle' };
    this.#edgePan.stop();
    this.cursor = 'default';
    this.surface.repaint();
  }

  #hover(pointer: Pointer): void {
    const { surface } = this;
    const ids = idsAt(surface, pointer.world);
    const [top] = ids;
    const id = top && !isRoomInside(surface, top, pointer.world) ? top : undefined;
    if (id !== this.hovered?.id) this.hovered = id && { id, screen: pointer.screen };
    const isOnHandle = handlesOf(surface, this.handled).some(({ at }) =>
      isNear(surface, at, pointer.world),
    );
    const handled = isOnHandle ? this.handled : ids.find((each) => isIdOf('frames', each));
    if (handled !== this.handled) surface.repaint();
    this.handled = handled;
    this.cursor = this.spaceHeld ? 'grab' : pressAt(surface, pointer, handled).cursor;
  }
}
