<script lang="ts">
  import { dataHolder, editRulesetData, type DataPlace } from '../../shared/rulesets/edits';
  import type { Fields } from '../../shared/rulesets/field';
  import type { Ruleset, RulesetData } from '../../shared/rulesets/ruleset';
  import { session } from '../session/session.svelte';
  import RulesetFields from './RulesetFields.svelte';

  interface Props {
    ruleset: Ruleset;
    fields: Fields;
    place: DataPlace;
  }
  const { ruleset, fields, place }: Props = $props();

  function store(data: RulesetData, typed: string | undefined): void {
    session.dispatch(editRulesetData(ruleset, place, data, typed));
  }
</script>

<RulesetFields
  {fields}
  data={dataHolder(session.map, place)?.rulesets[ruleset.id] ?? {}}
  onchange={store}
/>
