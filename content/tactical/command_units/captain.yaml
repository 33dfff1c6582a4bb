tactical:
  units:
    captain:
      name: Captain
      text: He has no back to stab.
      rank: captain
      melee_bonus: 2
      command: 2
      clock: 30
      arms: [twin_rifle, piercing_grenade, plasma_grenade]
      wargear: sword
      figure: {body: bulwark, weapon: launcher, gear: banner}
  weapons:
    piercing_grenade:
      name: Piercing grenade
      kills_on: 4
      range: 8
      shots: 10
      traits: free_shot
      only_for: captain
    plasma_grenade:
      name: Plasma grenade
      area: plasma
      kills_on: 5
      kills_marines_on: 6
      range: 8
      shots: 10
      traits: free_shot
      only_for: captain
