import { applyEdit } from '../../shared/edits/edit';
import { create } from '../../shared/model/create';
import { freezeMap } from '../../shared/model/freeze';
import { allElements, emptyMap } from '../../shared/model/map';

/** Builds a map in place: `buildMap((add) => add('nodes', { level: 3 }))`. */
export function buildMap(build, header = {}) {
  const map = emptyMap(header);
  build((collection, fields = {}) => create(map, collection, fields), map);
  return freezeMap(map);
}

/** Level 3 nodes of named frames in a row, with barriers and conduits between named frames. */
export function mapWith({ nodes, barriers = [], conduits = [] }, more = undefined) {
  return buildMap((add, map) => {
    Object.entries(nodes).forEach(([name, frames], row) => {
      const node = add('nodes', { name, level: 3, position: { x: 0, y: row * 400 } }).id;
      frames.forEach((frame, column) =>
        add('frames', { name: frame, node, position: { x: column * 264, y: 0 } }),
      );
    });
    const id = (name) => named(map, name).id;
    for (const [from, to, fields] of barriers)
      add('barriers', { from: id(from), to: id(to), ...fields });
    for (const ends of conduits)
      add('conduits', { ends: ends.map((end) => (end === '?' ? {} : { frame: id(end) })) });
    more?.(add, id, map);
  });
}

export function named(map, name) {
  const element = allElements(map).find((each) => each.name === name);
  if (!element) throw new Error(`Nothing is named ${name}`);
  return element;
}

/** The map after edits that must not be refused. */
export function edited(map, ...edits) {
  return edits.reduce((before, edit) => {
    const outcome = applyEdit(before, edit);
    if (outcome.refused) throw new Error(outcome.refused);
    return outcome.map;
  }, map);
}
