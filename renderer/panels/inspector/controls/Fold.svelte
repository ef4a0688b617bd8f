<script lang="ts" module>
  /** A section that was opened stays open from one selection to the next. */
  const opened = new Set<string>();
</script>

<script lang="ts">
  import Section from '../../../ui/Section.svelte';
  import type { Control } from '../field';
  import Controls from './Controls.svelte';

  interface Props {
    title: string;
    summary: string;
    controls: () => (Control | undefined)[];
  }
  const { title, summary, controls }: Props = $props();
</script>

<Section
  {title}
  {summary}
  open={opened.has(title)}
  ontoggle={(open) => (open ? opened.add(title) : opened.delete(title))}
>
  <Controls controls={controls()} />
</Section>
