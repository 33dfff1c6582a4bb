units:
  thrall_gunner:
    name: Thrall gunner
    text: Crew, once. He remembers how to shoot.
    kind: enemy
    cost: 1
    defense: 1
    melee: 2
    hits: 1
    arms: rifle
    figure: {body: thrall, weapon: rifle}
