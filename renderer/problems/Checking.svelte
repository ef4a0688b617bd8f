<script lang="ts">
  import { problems } from './problems.svelte';

  $effect(() => problems.watch());
</script>
