import { expect, type Page } from '@playwright/test';

/** Where a node or frame is drawn in the window, from the elements that Cytoscape holds. */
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

/** The centre and size of a node or frame on screen, once it is drawn. */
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
  await dragBetween(page, { x: x + width / 2, y }, to);
}
