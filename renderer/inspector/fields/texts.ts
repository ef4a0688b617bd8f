import type { Edit } from '../../../shared/edits/edit';
import { renameElement } from '../../../shared/edits/update';
import { isIdOf } from '../../../shared/model/ids';
import { isAlwaysOnPage, keyOfPart } from '../../../shared/views/manuscript';
import { canSuggest } from '../../../shared/generate/suggest';
import { dialogs } from '../../session/dialogs.svelte';
import { session } from '../../session/session.svelte';
import ConfirmDialog from '../../ui/ConfirmDialog.svelte';
import TextArea from '../../ui/TextArea.svelte';
import TextField from '../../ui/TextField.svelte';
import Lines from '../controls/Lines.svelte';
import Prose from '../controls/Prose.svelte';
import Suggesting from '../controls/Suggesting.svelte';
import { alone, control, type Control, type Field } from '../field';
import { agreed, MIXED, setField, type Subject } from '../subject';

/** Offers rolls while the field is empty. `fill` makes the edit that takes one. */
function suggesting<K extends string>(
  { map, ids: [owner, other], first, path: within }: Subject<Record<K, string | string[]>>,
  key: K,
  fill: (text: string) => Edit,
  inner: Control,
): Control {
  const path = `${within}${key}`.split('.');
  if (other || !canSuggest(map, owner, path)) return inner;
  function onpick(text: string): void {
    const { mergeKey: _typing, ...edit } = fill(text);
    session.dispatch(edit);
  }
  const rolls = { owner, path, isEmpty: first[key].length === 0, onpick };
  return control(Suggesting, { ...inner.props, Inner: inner.component, rolls });
}

export const name: Field<{ name: string }> = alone({
  paths: ['name'],
  control(subject) {
    const [id] = subject.ids;
    if (!id) return undefined;
    const field = control(TextField, {
      label: 'Name',
      value: subject.first.name,
      placeholder: isIdOf('barriers', id) || isIdOf('conduits', id) ? 'Optional' : undefined,
      onchange: (typed: string) => session.type(renameElement(id, typed)),
    });
    return suggesting(subject, 'name', (picked) => renameElement(id, picked), field);
  },
});

function askToReplace(label: string, count: number, edit: Edit): Promise<void> {
  return dialogs.open(ConfirmDialog, {
    title: `Replace “${label}” in all ${count}?`,
    text: 'They have different texts. What you type will take the place of each.',
    action: 'Replace all',
    onconfirm: () => session.dispatch(edit),
  });
}

function textProps<K extends string>(
  subject: Subject<Record<K, string>>,
  key: K,
  label: string,
  example: string | undefined,
  write: (edit: Edit) => void,
): {
  label: string;
  value: string;
  placeholder: string | undefined;
  onchange: (typed: string) => boolean;
} {
  const { value = '', mixed } = agreed<Record<K, string>, string>(subject, (each) => each[key]);
  const edit = (typed: string): Edit => setField(subject, key, label, typed);
  function onchange(typed: string): boolean {
    if (mixed) void askToReplace(label, subject.values.length, edit(typed));
    else write(edit(typed));
    return !mixed;
  }
  return {
    label,
    value,
    placeholder: mixed ? MIXED : example && `e.g. ${example}`,
    onchange,
  };
}

/** A few words, in a box that grows if they are many. */
export function text<K extends string>(
  key: K,
  label: string,
  example?: string,
): Field<Record<K, string>> {
  return {
    paths: [key],
    summary: (value) => value[key] !== '' && label,
    control: (subject) =>
      suggesting(
        subject,
        key,
        (picked) => setField(subject, key, label, picked),
        control(TextArea, {
          ...textProps(subject, key, label, example, (edit) => session.type(edit)),
          rows: 1,
        }),
      ),
  };
}

/** Markdown, with `[[links]]`. While the page shows it, the form does not. */
export function prose<K extends string>(
  key: K,
  label: string,
  example?: string,
): Field<Record<K, string>> {
  return {
    ...text(key, label),
    control(subject) {
      const [owner, other] = subject.ids;
      const path = `${subject.path}${key}`.split('.');
      const part = { key: keyOfPart(owner, path), owner, path };
      if (session.writing && !other && isAlwaysOnPage(subject.map, owner, part.key))
        return undefined;
      const field = control(Prose, {
        ...textProps(subject, key, label, example, (edit) => session.hold(edit)),
        part,
      });
      return suggesting(subject, key, (picked) => setField(subject, key, label, picked), field);
    },
  };
}

export function lines<K extends string>(key: K, label: string): Field<Record<K, string[]>> {
  return alone({
    paths: [key],
    summary: (value) => value[key].length > 0 && label,
    control: (subject) =>
      suggesting(
        subject,
        key,
        (picked) => setField(subject, key, label, [picked]),
        control(Lines, {
          label,
          value: subject.first[key],
          onchange: (typed: string[]) => session.type(setField(subject, key, label, typed)),
        }),
      ),
  });
}
