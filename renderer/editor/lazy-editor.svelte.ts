import type TextEditor from './TextEditor.svelte';

let loaded: typeof TextEditor | undefined = $state.raw();
let isAsked = false;

/** Undefined until it has loaded, which start-up does not wait for. Reactive. */
export function lazyEditor(): typeof TextEditor | undefined {
  if (!isAsked) {
    isAsked = true;
    // After the frame that first shows the window.
    requestAnimationFrame(() =>
      setTimeout(async () => (loaded = (await import('./TextEditor.svelte')).default)),
    );
  }
  return loaded;
}
