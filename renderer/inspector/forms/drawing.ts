import CornerUpLeft from '@lucide/svelte/icons/corner-up-left';
import CornerUpRight from '@lucide/svelte/icons/corner-up-right';
import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
import { bendLinks } from '../../../shared/edits/drawing';
import { canBend, stepBend, toggleCollapsed } from '../../../shared/edits/drawing-steps';
import type { Barrier, Conduit } from '../../../shared/model/links';
import type { Frame, MapNode } from '../../../shared/model/places';
import { counted } from '../../../shared/text/wording';
import { session } from '../../session/session.svelte';
import Checkbox from '../../ui/Checkbox.svelte';
import Actions from '../controls/Actions.svelte';
import EmblemField from '../controls/EmblemField.svelte';
import PictureChoice, { type PicturedOption } from '../controls/PictureChoice.svelte';
import { control, inDatasphere, when, type Field } from '../field';
import { fold } from '../fields/groups';
import {
  AUTOMATIC,
  COLOUR_OPTIONS,
  inWords,
  SHAPE_OPTIONS,
  SHORE_OPTIONS,
  SIDE_OPTIONS,
  SIZE_OPTIONS,
} from '../fields/pictures';
import { agreed, assign, MIXED } from '../subject';

const TITLE = 'Drawing';

/** One click for each value, and one for none. */
function pictureChoice<K extends string, V extends string | number>(
  key: K,
  label: string,
  options: PicturedOption<V>[],
): Field<Partial<Record<K, V>>> {
  return {
    paths: [key],
    summary: ({ [key]: value }) => value !== undefined && inWords(value),
    control(subject) {
      const { value } = agreed(subject, (each): V | null => each[key] ?? null);
      const onchange = (chosen: V | null): unknown =>
        session.dispatch(
          subject.edit(`Change ${label.toLowerCase()}`, (draft) =>
            assign<Partial<Record<K, V>>, K>(draft, key, chosen ?? undefined),
          ),
        );
      const reading =
        value === undefined ? MIXED : value === null ? AUTOMATIC.label : inWords(value);
      return control(PictureChoice, {
        label,
        value,
        reading,
        options: [AUTOMATIC, ...options],
        onchange,
      });
    },
  };
}

const colour = pictureChoice('colour', 'Colour', COLOUR_OPTIONS);

const emblem: Field<Frame> = {
  paths: ['emblem'],
  summary: (frame) => frame.emblem !== undefined && 'Emblem',
  control: ({ values }) => control(EmblemField, { ids: values.map(({ id }) => id) }),
};

export const frameDrawingFold = fold<Frame>(TITLE, [
  emblem,
  pictureChoice('size', 'Size', SIZE_OPTIONS),
  pictureChoice('shape', 'Shape', SHAPE_OPTIONS),
  colour,
  pictureChoice('labelSide', 'Label side', SIDE_OPTIONS),
]);

const collapsed: Field<MapNode> = {
  paths: ['collapsed'],
  summary: (node) => node.collapsed && 'Collapsed',
  control(subject) {
    const { value = false, mixed } = agreed(subject, (node) => node.collapsed ?? false);
    const ids = subject.values.map(({ id }) => id);
    return control(Checkbox, {
      label: 'Collapsed',
      hint: 'Shown in the editor as one disc',
      value,
      mixed,
      onchange: () => session.dispatch(toggleCollapsed(subject.map, ids)),
    });
  },
};

export const nodeDrawingFold = fold<MapNode>(TITLE, [
  inDatasphere(pictureChoice('shore', 'Shore', SHORE_OPTIONS)),
  colour,
  pictureChoice('labelSide', 'Title side', SIDE_OPTIONS),
  collapsed,
]);

function bends<Link extends Barrier | Conduit>(): Field<Link> {
  return {
    paths: ['bends.along', 'bends.aside'],
    summary: ({ bends: all = [] }) => all.length > 0 && counted(all.length, 'bend'),
    control({ values }) {
      const bendable = values.filter(canBend).map(({ id }) => id);
      const bent = values.filter((link) => link.bends).map(({ id }) => id);
      const actions = [
        { label: 'Bend left', icon: CornerUpLeft, edit: stepBend(bendable, 'left'), ids: bendable },
        {
          label: 'Bend right',
          icon: CornerUpRight,
          edit: stepBend(bendable, 'right'),
          ids: bendable,
        },
        { label: 'Reset bends', icon: RotateCcw, edit: bendLinks(bent, []), ids: bent },
      ].map(({ edit, ids, ...action }) => ({
        ...action,
        disabled: ids.length === 0,
        run: () => session.dispatch(edit),
      }));
      return control(Actions, { actions });
    },
  };
}

export function linkDrawingFold<Link extends Barrier | Conduit>(): Field<Link> {
  return when<Link>(canBend, fold<Link>(TITLE, [bends()]));
}
