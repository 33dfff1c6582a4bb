units:
  bulwark_sergeant:
    extends: bulwark
    name: Bulwark sergeant
    text: He has outlived four suits.
    melee: 4
    hits: 5
    command: 3
    figure: {weapon: hammer, gear: banner}
