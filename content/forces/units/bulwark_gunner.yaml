units:
  bulwark_gunner:
    extends: bulwark
    name: Bulwark gunner
    text: Four dice that never jam.
    arms: rotary_cannon
    figure: {weapon: cannon, gear: ammo}
