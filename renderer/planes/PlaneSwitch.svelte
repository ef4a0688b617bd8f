<script lang="ts">
  import { nameOf } from '../../shared/model/map';
  import { session } from '../session/session.svelte';
  import Select from '../ui/Select.svelte';

  const options = $derived([
    { value: undefined, label: 'Stock view' },
    ...Object.values(session.map.planes).map(({ id }) => ({
      value: id,
      label: nameOf(session.map, id),
    })),
  ]);
</script>

<div>
  <Select
    hideLabel
    label="Plane shown"
    value={session.plane}
    {options}
    onchange={(plane) => (session.plane = plane)}
  />
</div>

<style>
  div {
    width: 140px;
  }
</style>
