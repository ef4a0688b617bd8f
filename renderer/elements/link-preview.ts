import { mount, unmount } from 'svelte';
import type { ElementId } from '../../shared/model/ids';
import { showSoon } from '../ui/tooltip';
import LinkCard from './LinkCard.svelte';

/** Shows what a link leads to, if the pointer rests on it. */
export function previewLink(link: HTMLElement, id: ElementId): void {
  showSoon(link, (tip) => {
    tip.classList.add('rich');
    const card = mount(LinkCard, { target: tip, props: { id } });
    return () => void unmount(card);
  });
}
