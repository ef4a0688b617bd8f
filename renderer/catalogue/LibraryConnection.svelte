<script lang="ts">
  import { onMount } from 'svelte';
  import { library } from './library.svelte';

  onMount(() => library.connect());
</script>
