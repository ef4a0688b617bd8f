<script lang="ts">
  import { projectOf } from '../../../shared/file/project';
  import { emptyMap } from '../../../shared/model/map';
  import { session } from '../../session/session.svelte';
  import Button from '../../ui/Button.svelte';
  import EmptyState from '../../ui/EmptyState.svelte';
</script>

<EmptyState title="Datasphere Atlas">
  <Button onclick={() => session.load(projectOf(emptyMap()))}>New map</Button>
</EmptyState>
