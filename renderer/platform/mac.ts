export const IS_MAC = globalThis.navigator?.platform.startsWith('Mac') ?? false;

/** On macOS, a click with Ctrl held is one of the right button. */
export function buttonOf(
  { button, ctrlKey }: Pick<MouseEvent, 'button' | 'ctrlKey'>,
  isMac = IS_MAC,
): number {
  return isMac && ctrlKey && button === 0 ? 2 : button;
}
