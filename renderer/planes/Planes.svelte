<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import { addElement } from '../../shared/edits/add';
  import { deleteElements } from '../../shared/edits/delete';
  import { renameElement } from '../../shared/edits/update';
  import { session } from '../session/session.svelte';
  import Button from '../ui/Button.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import Section from '../ui/Section.svelte';
  import TextField from '../ui/TextField.svelte';

  const planes = $derived(Object.values(session.map.planes));

  function add(): void {
    session.dispatch(addElement('planes', { name: `Plane ${planes.length + 1}` }));
    session.select([]);
  }
</script>

<Section
  title="Planes"
  open={planes.length > 0}
  summary={planes.map(({ name }) => name).join(', ')}
>
  <span class="muted small">
    A Plane gives nodes and frames other names and scenery, so that each player can see the map
    their own way.
  </span>
  {#each planes as { id, name }, index (id)}
    <div class="row">
      <div class="grow">
        <TextField
          hideLabel
          label="Name of Plane {index + 1}"
          value={name}
          onchange={(next) => session.type(renameElement(id, next))}
        />
      </div>
      <IconButton
        small
        icon={X}
        label="Delete the Plane {name}"
        onclick={() => session.dispatch(deleteElements([id]))}
      />
    </div>
  {/each}
  <div><Button small icon={Plus} onclick={add}>Add Plane</Button></div>
</Section>
