/** A market, and a vault with a discriminator on the way in. */
export const FERRYMAN = `# The Borrowed Ferryman
## Night Market (level 2)
### Quay
> Black water laps at a pier of stacked ledgers. Lanterns drift by with nobody to carry them.
- vertice: Tide Gate (level 4)
- barrier: Toll House
- barrier: Rope Walk (open)
### Rope Walk
- environment: knotted light, a long way down
- conduit: ?
### Toll House (level 4)
> Wet brass, ticking, a smell of pennies.
- quality: 4 damage a round
- creature: Gate wasp x2 (level 4, health 15, armor 2, damage 5)
- creature: Oss (npc, level 3)
- key: Ferry Token (level 4, carried by: Oss)
- barrier: Strongroom (locked, level 4, key: Brass Seal, hazard: 8 damage)
- conduit: Vault / Antechamber + Vault / Oubliette (discriminator: carries the ferry token)
### Strongroom
- key: Brass Seal (level 4)
## Vault (level 6)
### Antechamber
> Shelves of sleeping faces rise out of sight.
- wall: Oubliette
- barrier: Gallery
- item: Frame needle (cypher, level 7)
### Oubliette
> A smooth jar of a room, without a seam.
### Gallery
#### Cell (goal)
`;
