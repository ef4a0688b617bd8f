<script lang="ts" module>
  /** A section that was opened stays open from one selection to the next. */
  const opened = new Set<string>();
</script>

<script lang="ts">
  import Section from '../../ui/Section.svelte';
  import type { Control } from '../field';
  import Controls from './Controls.svelte';

  interface Props {
    title: string;
    /** Tells it from a section of the same title in another part. */
    path: string;
    summary: string;
    controls: () => (Control | undefined)[];
  }
  const { title, path, summary, controls }: Props = $props();
  const key = $derived(path + title);
</script>

<Section
  {title}
  {summary}
  open={opened.has(key)}
  ontoggle={(open) => (open ? opened.add(key) : opened.delete(key))}
>
  <Controls controls={controls()} />
</Section>
