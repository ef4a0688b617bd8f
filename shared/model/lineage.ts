// An edit knows which elements it touched. Remembering that spares a search of the whole collection.

type Elements = Readonly<Record<string, unknown>>;

interface Lineage {
  /** Weak, or each collection would keep every earlier one alive. */
  parent: WeakRef<Elements>;
  changed: readonly string[];
}

const lineages = new WeakMap<Elements, Lineage>();

export function noteLineage(record: Elements, parent: Elements, changed: readonly string[]): void {
  lineages.set(record, { parent: new WeakRef(parent), changed });
}

/** The collection that an edit made this one from, while that is still known. */
export function parentOf<R extends Elements>(record: R): R | undefined {
  // An edit never changes a collection's type.
  return lineages.get(record)?.parent.deref() as R | undefined;
}

/** The ids that were added, changed or removed. Edits share the rest, so identity tells. */
export function changedIds(before: Elements, after: Elements): readonly string[] {
  if (before === after) return [];
  const known =
    (parentOf(after) === before && lineages.get(after)) ||
    (parentOf(before) === after && lineages.get(before));
  if (known) return known.changed;
  return [
    ...Object.keys(after).filter((id) => after[id] !== before[id]),
    ...Object.keys(before).filter((id) => !(id in after)),
  ];
}

const sizes = new WeakMap<Elements, number>();

/** How many elements a collection of a frozen map has. */
export function sizeOf(record: Elements): number {
  const parent = parentOf(record);
  const inherited = parent && sizes.get(parent);
  const size =
    sizes.get(record) ??
    (parent && inherited !== undefined
      ? changedIds(parent, record).reduce(
          (sum, id) => sum + Number(id in record) - Number(id in parent),
          inherited,
        )
      : Object.keys(record).length);
  sizes.set(record, size);
  return size;
}
