tactical:
  units:
    hammer_sergeant:
      extends: sergeant
      name: Hammer sergeant
      text: He carries no gun, and stands where the line would break.
      arms: []
      wargear: [hammer, shield]
      figure: {weapon: hammer, gear: shield}
