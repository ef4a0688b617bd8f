<script lang="ts">
  import { planeOptions } from '../elements/element-options';
  import { session } from '../session/session.svelte';
  import Select from '../ui/Select.svelte';
</script>

<div>
  <Select
    hideLabel
    label="Plane shown"
    value={session.plane}
    options={planeOptions(session.map)}
    onchange={(plane) => (session.plane = plane)}
  />
</div>

<style>
  div {
    width: 140px;
  }
</style>
