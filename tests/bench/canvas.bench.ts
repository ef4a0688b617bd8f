import { launchAtlas } from '../e2e/support/atlas';
import { pointOf } from '../e2e/support/canvas';
import { editorOf } from '../e2e/support/editor';
import { named } from '../support/maps';
import { percentile, type Figure } from './support/figures';
import { fileOf, largeMap } from './support/large-map';
import { openInPlainCytoscape } from './support/plain-cytoscape';

const FRAME = 'Frame 33.3';
const STEPS = 40;
const OPENINGS = 3;

/** In the page: the mean time from one step to the next, each waiting until it has been drawn. */
function installClock(steps) {
  window.timeSteps = async (cy, act) => {
    const start = performance.now();
    for (let step = 0; step < steps; step++) {
      const drawn = cy.promiseOn('render');
      act(step);
      await drawn;
      await new Promise((resolve) => setTimeout(resolve));
    }
    return (performance.now() - start) / steps;
  };
}

/** From the click that opens the file to the first frame that shows the map. */
async function openInEditor(map) {
  const atlas = await launchAtlas();
  const { page, dialogs } = atlas;
  const open = page.getByRole('button', { name: /^Open/ }).first();
  await open.waitFor();
  await dialogs.willOpen(fileOf(map));
  await page.waitForTimeout(1000);
  const openMs = await open.evaluate(async (button) => {
    const start = performance.now();
    button.click();
    while (!document.querySelector('[aria-label=Zoom]')) await new Promise(requestAnimationFrame);
    window.map = document.querySelector('[role=application]');
    window.cy = window.map.firstElementChild._cyreg.cy;
    await window.cy.forceRender().promiseOn('render');
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  return { ...atlas, openMs };
}

async function goToFrame(page) {
  await page.keyboard.press('ControlOrMeta+F');
  await editorOf(page).pick(FRAME);
  await page.waitForTimeout(3000);
  await page.evaluate(installClock, STEPS);
  return pointOf(page, FRAME);
}

function useEditor(page, at) {
  return page.evaluate(async ({ x, y }) => {
    const { cy, map, timeSteps } = window;
    const usual = { bubbles: true, cancelable: true, clientX: x, clientY: y, pointerId: 1 };
    const point = (type, by) =>
      map.dispatchEvent(new PointerEvent(type, { ...usual, clientX: x + by }));
    const view = { zoom: cy.zoom(), size: { width: cy.width(), height: cy.height() } };
    map.focus();
    const edit = await timeSteps(cy, (step) => {
      const key = `${4 + (step % 5)}`;
      map.dispatchEvent(new KeyboardEvent('keydown', { ...usual, key, code: `Digit${key}` }));
    });
    const places = () =>
      JSON.stringify(
        cy
          .nodes('.box')
          .map((box) => box.position('x'))
          .sort(),
      );
    const before = places();
    point('pointerdown', 0);
    const drag = await timeSteps(cy, (step) => point('pointermove', 8 + 4 * (step % 10)));
    point('pointerup', 44);
    await new Promise((resolve) => setTimeout(resolve, 1000));
    const moved = places() !== before;
    const pan = await timeSteps(cy, () =>
      map.dispatchEvent(new WheelEvent('wheel', { ...usual, deltaX: 20, deltaY: 8 })),
    );
    return { view, moved, edit, drag, pan };
  }, at);
}

async function usePlainCytoscape(page, id, zoom) {
  await page.evaluate(installClock, STEPS);
  return page.evaluate(
    async ([id, zoom]) => {
      const { cy, timeSteps } = window;
      const frame = cy.getElementById(id);
      cy.zoom(zoom).center(frame);
      await new Promise((resolve) => setTimeout(resolve, 3000));
      const edit = await timeSteps(cy, (step) => frame.data('label', `Frame L${step}`));
      const drag = await timeSteps(cy, (step) => frame.shift('x', step % 20 < 10 ? 4 : -4));
      const pan = await timeSteps(cy, () => cy.panBy({ x: -20, y: -8 }));
      return { edit, drag, pan };
    },
    [id, zoom],
  );
}

async function compare(map) {
  const { page, electron, openMs, close } = await openInEditor(map);
  try {
    const ours = await useEditor(page, await goToFrame(page));
    // The timings mean nothing unless the edits reached the map.
    await editorOf(page)
      .row(new RegExp(`${FRAME}.*level 8`))
      .waitFor();
    if (!ours.moved) throw new Error('The drag moved nothing.');
    await page.waitForTimeout(3000);
    const plain = await openInPlainCytoscape(electron, map, ours.view.size);
    const theirs = await usePlainCytoscape(plain.page, named(map, FRAME).id, ours.view.zoom);
    return { ours: { ...ours, open: openMs }, plain: { ...theirs, open: plain.openMs } };
  } finally {
    await close();
  }
}

/** Zooms from a frame out to the whole map and back, panning all the way. */
async function roam(map) {
  const { page, electron, openMs, close } = await openInEditor(map);
  try {
    const at = await goToFrame(page);
    const stall = await page.evaluate(async ({ x, y }) => {
      const usual = { bubbles: true, cancelable: true, clientX: x, clientY: y };
      let longest = 0;
      for (let step = 0; step < 240; step++) {
        const start = performance.now();
        const zoom = { ctrlKey: true, deltaY: step < 120 ? 8 : -8 };
        const wheel = step % 2 ? zoom : { deltaX: step % 120 < 60 ? 30 : -30, deltaY: 1 };
        window.map.dispatchEvent(new WheelEvent('wheel', { ...usual, ...wheel }));
        await new Promise(requestAnimationFrame);
        longest = Math.max(longest, performance.now() - start);
      }
      return longest;
    }, at);
    const processes = await electron.evaluate(({ app }) => app.getAppMetrics());
    const kilobytes = processes.reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
    return [
      { name: 'open_20000_frames_ms', value: openMs },
      { name: 'longest_stall_roaming_20000_frames_ms', value: stall, atMost: 200 },
      { name: 'memory_20000_frames_mb', value: kilobytes / 1024, atMost: 1500 },
    ];
  } finally {
    await close();
  }
}

export async function measure(): Promise<Figure[]> {
  const map = largeMap(5000);
  const runs = [];
  for (let run = 0; run < OPENINGS; run++) runs.push(await compare(map));
  const figures = Object.entries({ open: 5, pan: 2.5, drag: 2.5, edit: 2.5 }).flatMap(
    ([action, atLeast]) => {
      const median = (side) =>
        percentile(
          runs.map((run) => run[side][action]),
          0.5,
        );
      return [
        { name: `${action}_5000_frames_ms`, value: median('ours') },
        { name: `${action}_plain_cytoscape_ms`, value: median('plain') },
        { name: `${action}Speedup`, value: median('plain') / median('ours'), atLeast },
      ];
    },
  );
  return [...figures, ...(await roam(largeMap(20_000)))];
}
