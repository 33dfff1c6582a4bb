weapons:
  rifle: {name: Rifle, dice: 2, traits: rapid_fire}
  twin_rifle: {name: Twin rifle, dice: 2, traits: [rapid_fire, reroll]}
  pistol: {name: Pistol, dice: 2, range: 6}
  shotgun: {name: Shotgun, dice: 3, range: 4, traits: knockback}
  flamer: {name: Flamer, dice: 3, range: 8, shots: 3, traits: [burn, persistent]}
  missile_launcher: {name: Missile launcher, dice: 4, shots: 3, traits: [blast, heavy]}
  rotary_cannon: {name: Rotary cannon, dice: 4, traits: [heavy, reroll]}
  grenade: {name: Grenade, dice: 3, shots: 1, traits: [blast, thrown, used_up]}
  sentry_cannon: {name: Sentry cannon, dice: 3, traits: unreliable}
  breaker: {name: Breaker, dice: 3, traits: knockback}
  lance: {name: Lance, dice: 4, traits: heavy}
  bile: {name: Bile, dice: 3, traits: burn}
  long_rifle: {name: Long rifle, dice: 3}
  scrap_pistol: {name: Scrap pistol, dice: 2, range: 4}
