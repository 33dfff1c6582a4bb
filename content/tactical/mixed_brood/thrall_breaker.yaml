tactical:
  units:
    thrall_breaker:
      name: Thrall breaker
      text: His gun is made for close work.
      kind: enemy
      cost: 1
      points: 5
      defense: 5
      arms: breaker
      figure: {body: thrall, weapon: shotgun, gear: ammo, colour: "#E08A3C"}
  weapons:
    breaker: {name: Breaker, dice: 2, kills_on: 6, cost: 2, range: 3}
