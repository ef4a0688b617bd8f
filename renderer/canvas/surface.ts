import { holds, inflate, overlaps, type Box } from '../../shared/geometry/boxes';
import { clamp } from '../../shared/geometry/points';
import type { Backdrop } from '../../shared/scene/backdrop';
import type { Depiction } from '../../shared/scene/marks';
import { inDrawingOrder } from '../../shared/scene/scene';
import { penFor, seenBy, type Camera, type Size } from './camera';
import { isShape, MountedDepictions, type ColourOf } from './mounted-depictions';
import { paintDepiction, type Pen } from './paint';
import { OVERVIEW_BELOW, paintOverview } from './paint-overview';
import { PALETTES, tinted, type ScreenPalette } from './palettes';

/** Mounting gets this much of a frame; what is left waits for the next. */
const BUDGET_MS = 6;
/** While the view is still, it may take as long as the frame took to come, so that a slow screen fills too. */
const MOST_AT_REST_MS = 40;
/** How far beyond the view, as a share of it, depictions are mounted ahead of a pan. */
const MARGIN = 0.15;

/** Draws a backdrop: Cytoscape holds only what is near the view, and a plain canvas paints the rest. */
export class Surface {
  camera: Camera = { pan: { x: 0, y: 0 }, zoom: 1 };
  size: Size = { width: 0, height: 0 };
  palette: ScreenPalette = PALETTES.dark;
  readonly mounted: MountedDepictions;
  backdrop: Backdrop;
  /** Paints selection, problems and gestures, between the shapes and their lettering and then above both. */
  decorate: (pen: Pen, layer: 'under' | 'over') => void = () => undefined;
  onmove: () => void = () => undefined;

  readonly #canvas: HTMLCanvasElement;
  #byLevel = false;
  #covered: Box | undefined;
  #waiting: string[] = [];
  #mounting = 0;
  #painting = 0;
  #justMoved = false;

  constructor(container: HTMLElement, canvas: HTMLCanvasElement, backdrop: Backdrop) {
    this.#canvas = canvas;
    this.backdrop = backdrop;
    this.mounted = new MountedDepictions(container);
    // Painting in Cytoscape's own frame keeps the lettering on its shapes during a pan.
    this.mounted.cy.on('render', () => this.#paint());
  }

  get isFar(): boolean {
    return this.camera.zoom < OVERVIEW_BELOW;
  }

  get area(): Box {
    return seenBy(this.camera, this.size);
  }

  look(camera: Camera): void {
    this.camera = camera;
    this.#justMoved = true;
    this.mounted.cy.viewport(structuredClone(camera));
    if (
      this.isFar ||
      !this.#covered ||
      !holds(this.#covered, this.area) ||
      this.#covered.width > 2 * this.area.width
    )
      this.#gather();
    this.repaint();
    this.#mount();
    this.onmove();
  }

  resize(size: Size): void {
    const shift = {
      x: (size.width - this.size.width) / 2,
      y: (size.height - this.size.height) / 2,
    };
    this.size = size;
    this.mounted.cy.resize();
    this.look({
      zoom: this.camera.zoom,
      pan: { x: this.camera.pan.x + shift.x, y: this.camera.pan.y + shift.y },
    });
  }

  recolour(palette: ScreenPalette, byLevel: boolean): void {
    this.palette = palette;
    this.#byLevel = byLevel;
    this.mounted.clear();
    this.refresh();
  }

  /** Follows a change of the scene. The depictions named, and the links at them, show in the very next frame. */
  refresh(urgent: readonly string[] = []): void {
    this.#gather();
    const { scene } = this.backdrop;
    const wanted = new Set(this.#waiting);
    const first = new Set(
      urgent.flatMap((key) => [key, ...scene.linksOf(key)]).filter((key) => wanted.has(key)),
    );
    this.#batch(() => first.forEach((key) => this.#show(key, scene.depiction(key))));
    this.repaint();
    this.#mount();
  }

  /** Paints the lettering in the next frame. Cytoscape knows for itself when its shapes have changed. */
  repaint(): void {
    this.#painting ||= requestAnimationFrame(() => this.#paint());
  }

  destroy(): void {
    cancelAnimationFrame(this.#mounting);
    cancelAnimationFrame(this.#painting);
    this.mounted.cy.destroy();
  }

  readonly #colourOf: ColourOf = (ink, { level }) => {
    const colour = this.palette[ink];
    if (!this.#byLevel || level === undefined) return colour;
    return ink === 'card'
      ? tinted(colour, level, 0.34)
      : ink === 'region' || ink === 'nest'
        ? tinted(colour, level, 0.1)
        : colour;
  };

  #show(key: string, depiction: Depiction | undefined): void {
    if (this.mounted.set(key, depiction, this.#colourOf)) this.repaint();
  }

  #batch(work: () => void): void {
    // An exception inside `cy.batch` would leave batching on.
    this.mounted.cy.startBatch();
    try {
      work();
    } finally {
      this.mounted.cy.endBatch();
    }
  }

  /** Lists what should be mounted, and takes away what should not. */
  #gather(): void {
    if (this.isFar || this.size.width === 0) {
      this.#covered = undefined;
      this.#waiting = [];
      this.mounted.clear();
      return;
    }
    const area = (this.#covered = inflate(this.area, MARGIN * this.area.width));
    this.backdrop.cover(area);
    const wanted = new Set(this.backdrop.scene.keysNear(area));
    this.#batch(() =>
      this.mounted.keys().forEach((key) => wanted.has(key) || this.#show(key, undefined)),
    );
    // Taken from the end: first what is missing, places before links, then what may be stale.
    const keys = [...wanted].reverse();
    this.#waiting = [
      ...keys.filter((key) => this.mounted.depiction(key)),
      ...keys.filter((key) => !this.mounted.depiction(key)),
    ];
  }

  #mount(): void {
    if (this.#mounting || this.#waiting.length === 0) return;
    const asked = performance.now();
    this.#mounting = requestAnimationFrame(() => {
      this.#mounting = 0;
      const now = performance.now();
      const deadline =
        now + (this.#justMoved ? BUDGET_MS : clamp(now - asked, BUDGET_MS, MOST_AT_REST_MS));
      this.#justMoved = false;
      const [{ scene }, area] = [this.backdrop, this.#covered];
      this.#batch(() => {
        do {
          const key = this.#waiting.pop();
          if (!key || !area) break;
          this.#show(key, scene.showsIn(key, area) ? scene.depiction(key) : undefined);
        } while (performance.now() < deadline);
      });
      this.#mount();
    });
  }

  #paint(): void {
    cancelAnimationFrame(this.#painting);
    this.#painting = 0;
    const pen = penFor(this.#canvas, this.camera, this.size);
    if (!pen) return;
    const { area, palette, camera } = this;
    if (this.isFar) {
      const fillOf = (level: number | undefined): string =>
        this.#byLevel && level !== undefined ? tinted(palette.region, level, 0.34) : palette.region;
      paintOverview(pen, this.backdrop.overview, area, camera.zoom, palette, { fillOf });
    }
    this.decorate(pen, 'under');
    for (const depiction of inDrawingOrder(
      this.mounted.depictions().filter(({ bounds }) => overlaps(bounds, area)),
    )) {
      paintDepiction(
        pen,
        { ...depiction, marks: depiction.marks.filter((mark) => !isShape(mark, depiction)) },
        palette,
        camera.zoom,
      );
    }
    this.decorate(pen, 'over');
  }
}
