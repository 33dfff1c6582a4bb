units:
  adept_seer:
    extends: adept
    name: Adept seer
    text: He finds you through the walls.
    psychic: 2
    arms: shotgun
    figure: {weapon: shotgun, gear: none, colour: "#4FB8C8"}
