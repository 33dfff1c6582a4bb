tactical:
  units:
    adept_hunter:
      name: Adept hunter
      text: What his rifle cannot see, his mind can.
      kind: enemy
      cost: 2
      points: 5
      defense: 5
      arms: [mind_2, thrall_rifle]
      figure: {body: adept, weapon: rifle, gear: ammo, colour: "#6FD05A"}
