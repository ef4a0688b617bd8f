import { z } from 'zod';
import { preference } from '../platform/preferences.svelte';

export const theme = preference('theme', z.enum(['dark', 'light']), 'dark');

/** Keeps `data-theme` on the page, which the tokens follow, for as long as the window lives. */
export function followTheme(): void {
  $effect.root(() => {
    $effect.pre(() => {
      document.documentElement.dataset.theme = theme.value;
    });
  });
}
