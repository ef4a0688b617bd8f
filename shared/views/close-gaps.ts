import { groupBy } from '../base/group-by';
import { shifted, type Box } from '../geometry/boxes';
import { enclose, kindOfBox, type Placed } from '../layout/extents';
import { gapIn } from '../layout/free-spot';
import { cellsOfPositions, spreadInTable } from '../layout/table';
import { type ContainerId } from '../model/lookup';

/** Less than layout ever leaves between two columns or rows, so that those stay apart. */
const SAME_LINE = { frames: { x: 132, y: 76 }, nodes: { x: 280, y: 200 } };

/**
 * Spaces boxes afresh in the rows and columns that they stand in, changing their positions in
 * place. The arrangement stays; the holes and margins that secrets would leave do not.
 */
export function closeGaps(placed: readonly Placed[]): void {
  const contents = groupBy(placed, (each) => [each.parent ?? each.node]);
  function close(container: ContainerId): Box[] {
    const items = contents.get(container) ?? [];
    if (items.length === 0) return [];
    const extents = items.map(({ id }) => enclose(kindOfBox(id), close(id)));
    const cells = cellsOfPositions(
      items.map(({ position }) => position),
      container ? SAME_LINE.frames : SAME_LINE.nodes,
    );
    const positions = spreadInTable(cells, extents, gapIn(container));
    return items.flatMap((item, index) => {
      const extent = extents[index];
      item.position = positions[index] ?? item.position;
      return extent ? [shifted(extent, item.position)] : [];
    });
  }
  close(undefined);
}
