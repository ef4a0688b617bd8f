/** A dungeon for a d20 game, as a GM might key it. */
export const DUNGEON_KEY = `# The Barrow

The village offers 200 gp to whoever clears it.

## Barrow

### Stairs (entry)
> A portcullis hangs half open.

A DC 12 Wisdom (Perception) check finds tracks to the Guard Room. See [[Tomb]].
- barrier: Guard Room

### Guard Room
Four **goblins** (AC 15, hp 7, CR 1/4) serve their boss, Grukk (CR 2).

**Trap:** A block falls. DC 14 Dexterity saving throw or take 11 (2d10) bludgeoning damage.
- key: Key
- item: Potion of healing
- barrier: Tomb (locked, key: Key, hazard: needle: DC 11 Con save or 1d6 poison damage)
  - notes: DC 20 to pick.

### Tomb
A statue of a troll holds 340 gp and a +1 longsword.
- creature: Wight
- creature: Warden (level 6)
`;
