import { readFileSync } from 'node:fs';
import { centreOf } from '../../../shared/geometry/boxes';
import { boxesOf } from '../../../shared/layout/extents';

const STYLE = [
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

/** The usual way to use Cytoscape: one labelled element for each node, frame and link. */
function elementsOf(map) {
  const places = [...Object.values(map.nodes), ...Object.values(map.frames)];
  const boxes = boxesOf(places);
  const edge = (id, source, target) => ({ data: { id, source, target, label: 'L3' } });
  return [
    ...places.map(({ id, name, node }) => {
      const { width, height } = boxes.get(id);
      const data = { id, label: name, parent: node, width, height };
      return { data, position: centreOf(boxes.get(id)) };
    }),
    ...Object.values(map.barriers).map(({ id, from, to }) => edge(id, from, to)),
    ...Object.values(map.conduits).map(({ id, ends }) => edge(id, ends[0].frame, ends[1].frame)),
  ];
}

/** Another window of the same app, with nothing in it but Cytoscape. Times it from JSON to drawn. */
export async function openInPlainCytoscape(electron, map, size) {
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
    [JSON.stringify(elementsOf(map)), STYLE, size],
  );
  return { page, openMs };
}
