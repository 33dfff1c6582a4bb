tactical:
  options:
    command_units:
      name: Command units
      text: A captain leads, the psion has a secret rank, cannon and swords are the early kind, and bulkheads stay shut.
      icon: star_shooting
      mechanics:
        bulkheads: true
        swaps:
          - {rank: sergeant, becomes: captain, at_most: 1}
          - {unit: psion, becomes: ranked_psion}
          - {unit: gunner, becomes: early_gunner}
      patch:
        tactical:
          wargear:
            sword: {name: Early sword, parry: any}
