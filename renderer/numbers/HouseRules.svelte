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
  hint="A level 6 lock takes 28 hours to codebreak, and 1 hour or 10 minutes to kick."
  value={rules.kickRows}
  options={[
    { value: 3, label: '3 rows quicker than codebreaking' },
    { value: 4, label: '4 rows quicker than codebreaking' },
  ] as const}
  onchange={(kickRows) => change({ kickRows })}
/>
<Select
  label="Effort limit"
  hint="Effort cannot be used on work longer than 28 hours."
  value={rules.effortLimit}
  options={[
    { value: 'per-roll', label: 'Each roll: none at levels 9 and 10' },
    { value: 'whole-job', label: 'The whole job: none from level 7' },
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
