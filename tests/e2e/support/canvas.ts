import { expect, type Page } from '@playwright/test';

/** Where a frame or a collapsed node is drawn in the window, from the elements that Cytoscape holds. */
function drawnBox(page: Page, name: string) {
  return page.evaluate((wanted) => {
    const container = document.querySelector('[role=application] > div');
    const [shape] =
      container?._cyreg?.cy.nodes('.box').filter((each) => each.data('name') === wanted) ?? [];
    if (!shape) return undefined;
    const { left, top } = container.getBoundingClientRect();
    const { x, y } = shape.renderedPosition();
    return {
      x: left + x,
      y: top + y,
      width: shape.renderedWidth(),
      height: shape.renderedHeight(),
    };
  }, name);
}

/** The centre and size of a disc on screen, once it is drawn. */
export async function pointOf(page: Page, name: string) {
  await expect.poll(() => drawnBox(page, name), { message: `“${name}” on the map` }).toBeDefined();
  return drawnBox(page, name);
}

export async function isDrawn(page: Page, name: string) {
  return (await drawnBox(page, name)) !== undefined;
}

/** The middle of the link between two frames. */
export async function pointBetween(page: Page, a: string, b: string) {
  const [from, to] = [await pointOf(page, a), await pointOf(page, b)];
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export async function clickOn(page: Page, name: string, options = {}) {
  const { x, y } = await pointOf(page, name);
  await page.mouse.click(x, y, options);
}

export async function dragBetween(page: Page, from, to, beforeLettingGo = async () => {}) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await beforeLettingGo();
  await page.mouse.up();
}

/** Drags from the handle on a frame's right side. */
export async function dragFromHandle(page: Page, name: string, to) {
  const { x, y, width } = await pointOf(page, name);
  await page.mouse.move(x, y);
  await dragBetween(page, { x: x + width / 2 + 6, y }, to);
}

/** The colour of the lowest layer, which holds the islands, at a point of the window. */
export function groundAt(page: Page, point) {
  return page.evaluate(({ x, y }) => {
    const canvas = document.querySelector('[role=application] > canvas');
    const { left, top, width } = canvas.getBoundingClientRect();
    const density = canvas.width / width;
    const { data } = canvas
      .getContext('2d')
      .getImageData((x - left) * density, (y - top) * density, 1, 1);
    return `#${[...data.slice(0, 3)].map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  }, point);
}

/** The lines of text that the map paints in its next frame, each with its height in pixels and where it is. */
export function letteringOf(page: Page) {
  return page.evaluate(async () => {
    const painted = new Map();
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y, ...rest) {
      const { a, e, f } = this.getTransform();
      const { left, top } = this.canvas.getBoundingClientRect();
      const pixels = (parseFloat(/([\d.]+)px/.exec(this.font)[1]) * a) / devicePixelRatio;
      const at = {
        x: left + (x * a + e) / devicePixelRatio,
        y: top + (y * a + f) / devicePixelRatio,
      };
      painted.set(`${text} ${x} ${y}`, {
        text,
        pixels,
        ...at,
        width: (this.measureText(text).width * a) / devicePixelRatio,
      });
      fillText.call(this, text, x, y, ...rest);
    };
    document.fonts.dispatchEvent(new Event('loadingdone'));
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    prototype.fillText = fillText;
    return [...painted.values()];
  });
}

/** The middle of a line of a label, once it is painted. */
export async function labelOf(page: Page, start: string) {
  const find = async () => (await letteringOf(page)).find(({ text }) => text.startsWith(start));
  await expect.poll(find, { message: `“${start}” on the map` }).toBeDefined();
  const line = await find();
  return { ...line, y: line.y - line.pixels / 3 };
}
