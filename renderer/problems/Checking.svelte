<script lang="ts">
  import { problems } from '../session/problems.svelte';

  $effect(() => problems.watch());
</script>
