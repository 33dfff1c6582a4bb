tactical:
  units:
    thrall_gunner:
      name: Thrall gunner
      text: Crew, once. He remembers how to shoot.
      kind: enemy
      cost: 1
      points: 5
      defense: 5
      arms: thrall_rifle
      figure: {body: thrall, weapon: rifle}
  weapons:
    thrall_rifle: {name: Rifle, dice: 1, kills_on: 6, cost: 2, range: 10}
