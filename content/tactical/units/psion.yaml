tactical:
  units:
    psion:
      name: Psion
      text: He hears them through the walls.
      rank: psion
      front_bonus: 1
      psi: 20
      arms: twin_rifle
      wargear: psi_axe
      figure: {body: bulwark, weapon: axe, gear: pack}
      actions:    # those that cost psi points are his powers
        prescience:
          costs: {points: 0, psi: 1}
          if:
            compare: {amount: command_spent, at_least: 1}
          do:
            - gain: {command: 1}
        barrier:
          costs: {points: 0, psi: 2}
          do:
            - barrier: {within: 12}
        storm:
          costs: {points: 0, psi: 3}
          do:
            - storm: {within: 6, one_on: 2, section_on: 4}
