<script lang="ts">
  import type { Control } from '../field';
  import Headed from './Headed.svelte';

  const { title, inner }: { title: string; inner: Control } = $props();
</script>

<Headed {title}><inner.component {...inner.props} /></Headed>
