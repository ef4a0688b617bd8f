import { importText } from '../../../shared/import/import-text';
import { nameOf } from '../../../shared/model/map';

export function imported(source, fileName = 'map', options = {}) {
  const text = typeof source === 'string' ? source : JSON.stringify(source, null, 1);
  const result = importText(text, fileName, options);
  if (!result.ok) throw new Error(result.reason);
  return result.value;
}

export function refusal(source) {
  return importText(typeof source === 'string' ? source : JSON.stringify(source), 'map').reason;
}

export const all = (map, collection) => Object.values(map[collection]);
export const namesOf = (map, collection) => all(map, collection).map(({ name }) => name);

/** Such as `Gate > Vault locked hidden`, or `Gate - Vault locked/closed` where the sides differ. */
export function barriersOf(map) {
  return all(map, 'barriers').map(({ from, to, oneWay, state, back, hidden }) =>
    [
      nameOf(map, from),
      oneWay ? '>' : '-',
      nameOf(map, to),
      state + (back ? `/${back.state}` : ''),
      hidden && 'hidden',
    ]
      .filter(Boolean)
      .join(' '),
  );
}

/** Such as `Gate> >Vault` for a one-way conduit, or `Gate ?Stairs`. */
export function conduitsOf(map) {
  const word = ({ frame, node, label, flow }) =>
    (flow === 'arrival' ? '>' : '') +
    ((frame ?? node) ? nameOf(map, frame ?? node) : `?${label}`) +
    (flow === 'departure' ? '>' : '');
  return all(map, 'conduits').map(({ ends }) => ends.map(word).join(' '));
}

/** A map without what depends on where and how it was read. */
export function contentOf(map) {
  const ignored = ['origin', 'imported', 'position'];
  return JSON.parse(
    JSON.stringify(map, (key, value) => (ignored.includes(key) ? undefined : value)),
  );
}
