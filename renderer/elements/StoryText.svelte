<!-- One of the GM's texts, to be read: its links lead on, its pictures show, and its tables roll. -->
<script lang="ts">
  import { on } from 'svelte/events';
  import type { ElementId } from '../../shared/model/ids';
  import { followLink } from '../../shared/model/link-targets';
  import { findPicture } from '../../shared/model/pictures';
  import type { OwnerId } from '../../shared/model/texts';
  import type { Span } from '../../shared/text/markdown';
  import { session } from '../session/session.svelte';
  import Markdown from '../ui/Markdown.svelte';
  import { previewLink } from './link-preview';
  import { pictureUrl } from './pictures';

  const { text, owner }: { text: string; owner?: OwnerId } = $props();

  function targetOf({ wiki }: Span): ElementId | undefined {
    return wiki ? followLink(session.shownMap, wiki, owner).id : undefined;
  }
</script>

<Markdown
  {text}
  rolls
  follow={(span) => {
    const id = targetOf(span);
    return id && (() => session.reveal([id]));
  }}
  preview={(span) => {
    const id = targetOf(span);
    return id && ((link) => on(link, 'pointerenter', () => previewLink(link, id)));
  }}
  pictureAt={(source) => {
    const picture = findPicture(session.map.pictures, source);
    return picture && pictureUrl(picture);
  }}
/>
