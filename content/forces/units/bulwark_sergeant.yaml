units:
  bulwark_sergeant:
    extends: bulwark
    name: Bulwark sergeant
    text: He has outlived four suits.
    melee: 4
    command: 2
    figure: {weapon: hammer, gear: banner}
