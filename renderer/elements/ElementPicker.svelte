<script lang="ts" generics="C extends Collection">
  import type { Collection, IdOf } from '../../shared/model/ids';
  import { nameOf, type AtlasMap } from '../../shared/model/map';
  import Picker from '../ui/Picker.svelte';
  import type { FieldProps, Option } from '../ui/types';
  import { elementOptions } from './element-options';

  interface Props extends FieldProps {
    map: AtlasMap;
    collections: readonly C[];
    value: IdOf<C> | undefined;
    /** Offers choosing nothing, under this label. */
    none?: string;
    placeholder?: string;
    filter?: (id: IdOf<C>) => boolean;
    onchange: (id: IdOf<C> | undefined) => void;
  }
  const {
    map,
    collections,
    value,
    none,
    placeholder = none,
    filter = () => true,
    ...rest
  }: Props = $props();

  function options(): Option<IdOf<C> | undefined>[] {
    const elements = elementOptions(map, collections).filter((option) => filter(option.value));
    return none ? [{ value: undefined, label: none }, ...elements] : elements;
  }
</script>

<Picker {...rest} chosen={value && nameOf(map, value)} {placeholder} {options} />
