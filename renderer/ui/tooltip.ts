import type { Attachment } from 'svelte/attachments';

const DELAY_MS = 450;

/** Explains an element on hover and on keyboard focus: `<button {@attach tooltip('Undo')}>`. */
export function tooltip(text: string | undefined): Attachment<HTMLElement> {
  return (element) => {
    if (!text) return;
    const tip = document.createElement('div');
    Object.assign(tip, { className: 'tooltip', popover: 'manual', role: 'tooltip' });
    tip.textContent = text;
    let timer: number | undefined;

    const hide = (): void => {
      clearTimeout(timer);
      tip.remove();
    };
    const showSoon = (): void => {
      hide();
      timer = window.setTimeout(() => {
        if (!element.matches(':hover, :focus-visible')) return;
        document.body.append(tip);
        tip.showPopover({ source: element });
      }, DELAY_MS);
    };

    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ['pointerenter', 'focus'])
      element.addEventListener(type, showSoon, { signal });
    for (const type of ['pointerleave', 'pointerdown', 'blur', 'keydown']) {
      element.addEventListener(type, hide, { signal });
    }
    return () => {
      hide();
      listening.abort();
    };
  };
}
