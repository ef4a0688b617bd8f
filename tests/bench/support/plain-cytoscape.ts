import { readFileSync } from 'node:fs';
import { elementsOf, STYLE } from '../../../renderer/canvas/cytoscape-elements';
import { screenPalette } from '../../../renderer/canvas/palettes';
import { centreOf } from '../../../shared/geometry/boxes';
import { boxesOf } from '../../../shared/layout/extents';
import { drawView } from '../../../shared/scene/scene';
import { gmView } from '../../../shared/views/gm-view';

const LEAN_STYLE = [
  {
    selector: 'node',
    style: {
      shape: 'round-rectangle',
      width: 'data(width)',
      height: 'data(height)',
      label: 'data(label)',
      'text-valign': 'center',
      'background-color': '#ddd',
      'border-width': 1.5,
    },
  },
  { selector: ':parent', style: { 'text-valign': 'top', 'background-color': '#f4f4f4' } },
  { selector: 'edge', style: { 'curve-style': 'bezier', label: 'data(label)', width: 1.5 } },
];

/** The very elements that the editor gives Cytoscape, all at once, with the names as labels. */
export function sameElements(map) {
  const elements = drawView(gmView(map)).depictions.flatMap((depiction) => {
    const [first, ...others] = elementsOf(depiction, screenPalette('dark').inksOf(depiction));
    if (!first) return [];
    return [{ ...first, data: { ...first.data, label: depiction.name } }, ...others];
  });
  const labels = {
    selector: '.box[label]',
    style: { label: 'data(label)', 'text-valign': 'center' },
  };
  return { elements, style: [...STYLE, labels] };
}

/** A harder rival that shows less: one labelled element for each node, frame and link. */
export function leanElements(map) {
  const places = [...Object.values(map.nodes), ...Object.values(map.frames)];
  const boxes = boxesOf(places);
  const edge = (id, source, target) => ({ data: { id, source, target, label: 'L3' } });
  const elements = [
    ...places.map(({ id, name, node }) => {
      const { width, height } = boxes.get(id);
      const data = { id, label: name, parent: node, width, height };
      return { data, position: centreOf(boxes.get(id)) };
    }),
    ...Object.values(map.barriers).map(({ id, from, to }) => edge(id, from, to)),
    ...Object.values(map.conduits).map(({ id, ends }) => edge(id, ends[0].frame, ends[1].frame)),
  ];
  return { elements, style: LEAN_STYLE };
}

/** Another window of the same app, with nothing in it but Cytoscape. Times it from JSON to drawn. */
export async function openInPlainCytoscape(electron, { elements, style }, size) {
  const opened = electron.waitForEvent('window');
  await electron.evaluate(({ BrowserWindow }) => {
    const window = new BrowserWindow({ useContentSize: true, width: 1280, height: 720 });
    return window.loadURL('about:blank');
  });
  const page = await opened;
  await page.evaluate(readFileSync('node_modules/cytoscape/dist/cytoscape.min.js', 'utf8'));
  const openMs = await page.evaluate(
    async ([text, style, { width, height }]) => {
      const container = document.body.appendChild(document.createElement('div'));
      Object.assign(container.style, { width: `${width}px`, height: `${height}px` });
      const start = performance.now();
      const elements = JSON.parse(text);
      window.cy = window.cytoscape({ container, elements, style, layout: { name: 'preset' } });
      await window.cy.promiseOn('render');
      await new Promise(requestAnimationFrame);
      return performance.now() - start;
    },
    [JSON.stringify(elements), style, size],
  );
  return { page, openMs };
}
