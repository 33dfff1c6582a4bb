options:
  wall_breach:
    name: Wall breach
    text: Break through the side of a three-square corridor to make a new way.
    icon: hammer
    mechanics:
      breachable:
        defense: 3
        hits: 3
        melee_hits: 1
        blast_hits: 2
        becomes: t_junction
