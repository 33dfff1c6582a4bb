tactical:
  units:
    tyrant:
      extends: stalker
      name: Tyrant
      text: The first of the brood, and the largest.
      cost: 3
      traits: [tough, mighty, warded]
      figure: {body: tyrant}
