import { createSubscriber } from 'svelte/reactivity';

let count = 0;

const subscribe = createSubscriber((update) => {
  const onload = (): void => {
    count++;
    update();
  };
  document.fonts.addEventListener('loadingdone', onload);
  return () => document.fonts.removeEventListener('loadingdone', onload);
});

/** A canvas does not repaint its text when a font arrives, so whatever paints text reads this. */
export const fontsReady = {
  get count(): number {
    subscribe();
    return count;
  },
};
