<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import { titleOf } from '../../shared/model/map';
  import type { OwnerId } from '../../shared/model/texts';
  import { elementOption } from '../elements/element-options';
  import { session } from '../session/session.svelte';
  import type { Excerpt } from './excerpt';

  interface Props {
    owner: OwnerId;
    excerpt: Excerpt;
    /** What would take the match's place. */
    replacement?: string;
  }
  const { owner, excerpt, replacement }: Props = $props();
  const option = $derived(owner && elementOption(session.map, owner));
  const Glyph = $derived(option?.icon ?? BookOpen);
</script>

<span class="icon muted"><Glyph size={15} /></span>
<span class="grow">
  <span class="row">
    <strong class="truncate">{option?.label ?? titleOf(session.map)}</strong>
    <span class="grow small muted truncate">{option?.detail}</span>
  </span>
  <span class="small muted truncate words">
    {excerpt.before}{#if replacement}<del>{excerpt.matched}</del>{/if}<mark>
      {replacement || excerpt.matched}
    </mark>{excerpt.after}
  </span>
</span>

<style>
  .icon {
    display: flex;
  }
  .words {
    display: block;
  }
  del {
    margin-right: 2px;
  }
  mark {
    background: none;
    color: var(--accent);
    font-weight: 600;
  }
</style>
