units:
  technician:
    name: Technician
    text: Gets more from a lab, and through a wall sooner.
    defense: 2
    melee: 2
    hits: 3
    arms: [rifle, grenade]
    modifiers:
      cutting_torch: {value: hits_on_walls, add: 1}
    figure: {weapon: rifle, gear: tools}
