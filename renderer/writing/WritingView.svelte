<script lang="ts">
  import { session } from '../session/session.svelte';
</script>

{#await import('./Manuscript.svelte') then { default: Manuscript }}
  {#key session.loads}<Manuscript />{/key}
{/await}
