<!-- What a link leads to, while it is pointed at. -->
<script lang="ts">
  import { glimpseOf } from '../../shared/describe/glimpse';
  import type { ElementId } from '../../shared/model/ids';
  import { session } from '../session/session.svelte';
  import { elementOption } from './element-options';
  import GlimpseLines from './GlimpseLines.svelte';

  const { id }: { id: ElementId } = $props();
  const { label, detail, icon: Glyph } = $derived(elementOption(session.shownMap, id));
</script>

<p class="row">
  <Glyph size={14} /><strong class="truncate">{label}</strong>
  <span class="muted truncate">{detail}</span>
</p>
<GlimpseLines glimpse={glimpseOf(session.shownMap, id)} />
