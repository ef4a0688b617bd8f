import type { Attachment } from 'svelte/attachments';

const DELAY_MS = 450;
const ENDED_BY = ['pointerleave', 'pointerdown', 'blur'];

/** The one tooltip that is showing, or is about to. */
let current: { element: HTMLElement; hide(): void } | undefined;

/** Words, or a way to fill the tip that returns how to empty it. */
type Contents = string | ((tip: HTMLElement) => () => void);

export function showSoon(element: HTMLElement, contents: Contents): void {
  current?.hide();
  const tip = document.createElement('div');
  Object.assign(tip, { className: 'tooltip', popover: 'manual', role: 'tooltip' });
  let empty: (() => void) | undefined;
  const timer = setTimeout(() => {
    if (!element.matches(':hover, :focus-visible')) return;
    if (typeof contents === 'string') tip.textContent = contents;
    else empty = contents(tip);
    document.body.append(tip);
    tip.showPopover({ source: element });
  }, DELAY_MS);

  const listening = new AbortController();
  const { signal } = listening;
  function hide(): void {
    clearTimeout(timer);
    empty?.();
    tip.remove();
    listening.abort();
    current = undefined;
  }
  for (const type of ENDED_BY) element.addEventListener(type, hide, { signal });
  document.addEventListener('keydown', hide, { signal, capture: true });
  current = { element, hide };
}

/** Explains an element on hover and on keyboard focus: `<button {@attach tooltip('Undo')}>`. */
export function tooltip(text: string | undefined): Attachment<HTMLElement> {
  return (element) => {
    if (!text) return;
    const listening = new AbortController();
    for (const type of ['pointerenter', 'focus'])
      element.addEventListener(type, () => showSoon(element, text), { signal: listening.signal });
    return () => {
      if (current?.element === element) current.hide();
      listening.abort();
    };
  };
}

/** Gives the whole of any `.truncate` text that is cut short, while it is pointed at. */
export function showClippedText({ target }: PointerEvent): void {
  if (current && !current.element.isConnected) current.hide();
  const line = target instanceof Element ? target.closest<HTMLElement>('.truncate') : null;
  if (line && line.scrollWidth > line.clientWidth) showSoon(line, line.innerText);
}
