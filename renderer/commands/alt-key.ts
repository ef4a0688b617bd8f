/**
 * Letting go of Alt gives the menu bar the focus, unless the system saw a key or a click in between.
 * It does not count a key that the page handled, or a drag that had begun. Returns the way to stop.
 */
export function keepAltFromMenuBar(): () => void {
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  let isDragging = false;
  let wasUsed = false;
  function onkeydown({ key, repeat }: KeyboardEvent): void {
    if (key !== 'Alt') wasUsed = true;
    else if (!repeat) wasUsed = isDragging;
  }
  function onpointer({ buttons }: PointerEvent): void {
    isDragging = buttons !== 0;
    wasUsed ||= isDragging;
  }
  addEventListener('keydown', onkeydown, options);
  addEventListener(
    'keyup',
    (event) => event.key === 'Alt' && wasUsed && event.preventDefault(),
    options,
  );
  for (const type of ['pointerdown', 'pointermove', 'pointerup'] as const)
    addEventListener(type, onpointer, options);
  return () => listening.abort();
}
