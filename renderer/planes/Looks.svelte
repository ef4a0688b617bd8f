<script lang="ts">
  import { updateElements } from '../../shared/edits/update';
  import type { PlaneId } from '../../shared/model/ids';
  import { findElement, nameOf } from '../../shared/model/map';
  import { selected } from '../commands/targets';
  import { session } from '../session/session.svelte';
  import Section from '../ui/Section.svelte';
  import TextArea from '../ui/TextArea.svelte';
  import TextField from '../ui/TextField.svelte';

  const id = $derived(selected('frames')[0] ?? selected('nodes')[0]);
  const place = $derived(id && findElement(session.map, id));

  function set(plane: PlaneId, field: 'name' | 'scenery', text: string): void {
    if (!id) return;
    const change = ({ looks }: NonNullable<typeof place>): void => {
      const index = looks.findIndex((look) => look.plane === plane);
      const look = { plane, name: '', scenery: '', ...looks[index], [field]: text };
      looks.splice(
        index < 0 ? looks.length : index,
        1,
        ...(look.name || look.scenery ? [look] : []),
      );
    };
    session.type(updateElements([id], 'Edit look', change, `${id} ${plane} ${field}`));
  }
</script>

{#if place}
  <Section
    title="In other Planes"
    open={session.plane !== undefined}
    summary={place.looks.map(({ name }) => name).join(', ')}
  >
    {#each Object.values(session.map.planes) as plane (`${place.id} ${plane.id}`)}
      {const look = $derived(place.looks.find((each) => each.plane === plane.id))}
      {const title = $derived(nameOf(session.map, plane.id))}
      <TextField
        label="Name in {title}"
        placeholder={place.name}
        value={look?.name ?? ''}
        onchange={(text) => set(plane.id, 'name', text)}
      />
      <TextArea
        label="Scenery in {title}"
        value={look?.scenery ?? ''}
        onchange={(text) => set(plane.id, 'scenery', text)}
      />
    {/each}
  </Section>
{/if}
