tactical:
  options:
    command_units:
      name: Command units
      text: >-
        A captain leads, the psion has a secret rank, cannon and swords are the early kind, and bulkheads stay shut.
        A flamer can blow himself up.
      icon: star_shooting
      mechanics:
        bulkheads: true
        swaps:
          - {rank: sergeant, becomes: captain, at_most: 1}
          - {unit: psion, becomes: ranked_psion}
          - {unit: gunner, becomes: early_gunner}
      actions:
        last_resort:
          label: Blow himself up
          rules_text: >-
            This is the last resort of a flamer who has a shot left. He dies, and so does every piece in his section,
            friend or enemy. The section burns. Its doors are destroyed, and each of its bulkheads on {bulkheads_on} or more.
          do:
            - ignite_fuel: {bulkheads_on: 5}
      patch:
        tactical:
          wargear:
            sword: {name: Early sword, parry: any}
