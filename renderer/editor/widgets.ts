import { WidgetType, type EditorView } from '@codemirror/view';
import { isEqual } from 'es-toolkit';
import { mount, unmount, type Component } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

/** A few words that are no part of the text. */
export class Words extends WidgetType {
  constructor(
    readonly words: string,
    readonly look: string,
  ) {
    super();
  }

  override eq({ words, look }: Words): boolean {
    return words === this.words && look === this.look;
  }

  toDOM(): HTMLElement {
    const span = document.createElement('span');
    return Object.assign(span, {
      className: this.look,
      textContent: this.words,
      ariaHidden: 'true',
    });
  }

  override ignoreEvent(): boolean {
    return false;
  }
}

/** What a component in the text is given beside its own `value`. */
export interface InText<T> {
  value: T;
  view: EditorView;
  /** Where it stands in the document now. */
  position: () => number;
}

const mounted = new WeakMap<
  HTMLElement,
  { shown: SvelteMap<'value', unknown>; instance: object; component: unknown }
>();

/** A component in the text. It stays mounted, and keeps the focus, while its value changes. */
export class Embedded<T> extends WidgetType {
  constructor(
    readonly component: Component<InText<T>>,
    readonly value: T,
    readonly look: string,
  ) {
    super();
  }

  override eq({ component, value }: Embedded<T>): boolean {
    return component === this.component && isEqual(value, this.value);
  }

  toDOM(view: EditorView): HTMLElement {
    const target = Object.assign(document.createElement('span'), { className: this.look });
    const shown = new SvelteMap<'value', T>([['value', this.value]]);
    const { component, value } = this;
    const props = {
      get value() {
        return shown.get('value') ?? value;
      },
      view,
      position: () => view.posAtDOM(target),
    };
    mounted.set(target, { shown, component, instance: mount(component, { target, props }) });
    return target;
  }

  override updateDOM(target: HTMLElement): boolean {
    const found = mounted.get(target);
    if (found?.component !== this.component) return false;
    found.shown.set('value', this.value);
    return true;
  }

  override destroy(target: HTMLElement): void {
    const found = mounted.get(target);
    if (found) void unmount(found.instance);
  }
}
