<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { FieldProps } from './types';

  interface ControlAttributes {
    id: string;
    disabled: boolean;
    'aria-describedby': string | undefined;
    'aria-invalid': true | undefined;
  }
  interface Props extends FieldProps {
    /** Spread its argument on the control, which ties it to the label and the message. */
    children: Snippet<[ControlAttributes]>;
  }
  const { label, hideLabel = false, hint, error, disabled = false, children }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id} class={['small muted', { 'visually-hidden': hideLabel }]}>{label}</label>
  {@render children({
    id,
    disabled,
    'aria-describedby': error || hint ? `${id}-note` : undefined,
    'aria-invalid': error ? true : undefined,
  })}
  {#if error}
    <p id="{id}-note" class="small error" role="alert">{error}</p>
  {:else if hint}
    <p id="{id}-note" class="small muted">{hint}</p>
  {/if}
</div>

<style>
  .field {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 3px;
    min-width: 0;
  }
  .error {
    color: var(--danger);
  }
</style>
