enemies:
  ship_machines:
    name: Machines
    text: The ship's own machines, which shield each other and sweep the corridors with fire.
    icon: robot_industrial
    common: scrubber
    common_weight: 10
    specials:
      shield_drone: {weight: 6, per_player: 3}
      gun_walker: {weight: 7, per_player: 4}
      arc_mine: {weight: 6, per_player: 4}
      loader: {weight: 10, per_player: 1}
      fabricator: {weight: 14, per_player: 1}
    leader: overseer
    leader_weight: 20
