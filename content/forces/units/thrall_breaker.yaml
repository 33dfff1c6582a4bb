units:
  thrall_breaker:
    extends: thrall_gunner
    name: Thrall breaker
    text: His gun knocks a marine off his feet.
    arms: breaker
    figure: {weapon: shotgun, gear: ammo, colour: "#E08A3C"}
