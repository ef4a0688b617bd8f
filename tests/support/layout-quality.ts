import { centreOf, overlaps, union } from '../../shared/geometry/boxes';
import { boxesOf } from '../../shared/layout/extents';

const side = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const cross = ([a, b], [c, d]) =>
  side(a, b, c) * side(a, b, d) < 0 && side(c, d, a) * side(c, d, b) < 0;

function edgesOf({ x, y, width, height }) {
  const corners = [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
  return [0, 1, 2, 3].map((index) => [corners[index], corners[(index + 1) % 4]]);
}

/** Measured on straight lines between the centres of cards. */
export function qualityOf(map) {
  const boxes = boxesOf([...Object.values(map.nodes), ...Object.values(map.frames)]);
  const links = Object.values(map.barriers).map(({ from, to }) => ({
    from,
    to,
    line: [centreOf(boxes.get(from)), centreOf(boxes.get(to))],
  }));
  const cards = Object.keys(map.frames);
  const { width, height } = union(cards.map((id) => boxes.get(id)));
  return {
    crossings: links.flatMap((a, index) =>
      links.slice(0, index).filter((b) => cross(a.line, b.line)),
    ).length,
    throughBoxes: links.flatMap(({ from, to, line }) =>
      cards.filter(
        (id) =>
          id !== from && id !== to && edgesOf(boxes.get(id)).some((edge) => cross(line, edge)),
      ),
    ).length,
    aspect: Math.max(width / height, height / width),
  };
}

/** The names of things in one container whose boxes overlap. */
export function overlapsIn({ nodes, frames }) {
  const placed = [...Object.values(nodes), ...Object.values(frames)];
  const boxes = boxesOf(placed);
  return placed.flatMap((a, index) =>
    placed
      .slice(0, index)
      .filter(
        (b) =>
          (a.parent ?? a.node) === (b.parent ?? b.node) &&
          overlaps(boxes.get(a.id), boxes.get(b.id)),
      )
      .map((b) => [a.name, b.name]),
  );
}
