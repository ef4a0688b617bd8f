import type { Component } from 'svelte';

export interface DialogProps {
  onclose: () => void;
}

export interface OpenDialog {
  component: Component<DialogProps>;
  props: DialogProps;
}

/** The dialogs that are open, the topmost last. */
class Dialogs {
  stack: readonly OpenDialog[] = $state.raw([]);

  /** Settles when the dialog closes. */
  open<P extends DialogProps>(component: Component<P>, props: Omit<P, 'onclose'>): Promise<void> {
    return new Promise((resolve) => {
      const onclose = (): void => {
        this.stack = this.stack.filter((other) => other !== dialog);
        resolve();
      };
      // The signature has matched the props to the component; the stack need not know them.
      const dialog: OpenDialog = {
        component: component as Component<DialogProps>,
        props: { ...props, onclose },
      };
      this.stack = [...this.stack, dialog];
    });
  }
}

export const dialogs = new Dialogs();
