<script lang="ts">
  import { updateHeader } from '../../shared/edits/update';
  import type { HouseRules } from '../../shared/model/map';
  import { session } from '../session/session.svelte';
  import Select from '../ui/Select.svelte';

  const rules = $derived(session.map.houseRules);

  function change(changes: Partial<HouseRules>): void {
    session.dispatch(
      updateHeader('Change house rule', ({ houseRules }) => Object.assign(houseRules, changes)),
    );
  }
</script>

<Select
  label="Kick time"
  hint="Three or four rows of the time table quicker than codebreaking."
  value={rules.kickRows}
  options={[
    { value: 3, label: 'Slower: 1 hour for a level 6 lock' },
    { value: 4, label: 'Quicker: 10 minutes for a level 6 lock' },
  ] as const}
  onchange={(kickRows) => change({ kickRows })}
/>
<Select
  label="Effort on codebreaking"
  hint="The book allows no Effort on work of over 28 hours, which may mean one roll or the whole job."
  value={rules.effortLimit}
  options={[
    { value: 'per-roll', label: 'Each roll: no Effort at levels 9 and 10' },
    { value: 'whole-job', label: 'The whole job: no Effort from level 7' },
  ] as const}
  onchange={(effortLimit) => change({ effortLimit })}
/>
<Select
  label="Codebreaking fires a hazard"
  hint="A failed kick always fires it."
  value={rules.hazardOn}
  options={[
    { value: 'last-roll', label: 'When the last roll fails' },
    { value: 'any-roll', label: 'When any roll fails' },
  ] as const}
  onchange={(hazardOn) => change({ hazardOn })}
/>
