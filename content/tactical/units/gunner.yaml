tactical:
  units:
    gunner:
      name: Gunner
      text: His cannon never jams. It does worse.
      arms: rotary_cannon
      figure: {body: bulwark, weapon: cannon, gear: ammo}
