import { seededDice } from '../../shared/dice/dice';
import { spellLink } from '../../shared/model/link-targets';
import { allElements } from '../../shared/model/map';
import { idOfOwner, withOwners, withText } from '../../shared/model/texts';
import { buildMap } from './maps';

/** Few, so that they clash, and full of notation. */
export const LINK_NAMES = [
  ...['Hall', 'Hall', 'hall', 'Yard', 'Yard', '', 'Hall #2', '2. Hall', 'Hall / Yard', 'Hall/'],
  ...['Hall|Yard', '[Hall]', 'a]]b', '#Hall', 'Hall ^frame_3', 'Hall (old), wet', 'a\\', '`', '%%'],
];

const TEXTS = {
  node: [['notes'], ['hearsay']],
  frame: [['readAloud'], ['notes'], ['intrusions'], ['countText'], ['passages', 0, 'text']],
  chapter: [['text'], ['intrusions']],
  occupant: [['notes']],
  key: [['readAloud']],
  item: [['details', 0, 'text']],
};

/** A small map of namesakes, whose every kind of text links to something. */
export function linkedMap(seed) {
  const dice = seededDice(`links ${seed}`);
  const name = () => dice.pick(LINK_NAMES.slice(0, seed % 2 ? 5 : undefined));
  const map = buildMap((add) => {
    for (let row = 0; row < 3; row++) {
      add('chapters', { name: name() });
      const node = add('nodes', { name: name(), level: 2, position: { x: 0, y: row * 900 } }).id;
      let frame;
      for (let x = 0; x < 900; x += 300) {
        const parent = dice.chance(0.3) ? frame : undefined;
        const passages = [{ cue: 'Later' }];
        frame = add('frames', { name: name(), node, parent, passages, position: { x, y: 0 } }).id;
      }
      add('occupants', { name: name(), frame });
      add('keys', { name: name(), frame });
      add('items', { name: name(), frame, details: [{ label: 'Effect' }] });
    }
  });
  const elements = allElements(map);
  const link = (from, rest) => `[[${spellLink(map, dice.pick(elements).id, from, rest)}]]`;
  const owners = [map, ...elements].map((owner) => {
    const from = idOfOwner(owner);
    return (TEXTS[from?.split('_')[0]] ?? [['notes']]).reduce(
      (sofar, path) => withText(sofar, path, `See ${link(from)} or ${link(from, '|this, here')}.`),
      owner,
    );
  });
  return withOwners(map, owners);
}
