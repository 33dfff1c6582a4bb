# A list that leaves a small blip no choice: one point cannot afford its common unit.
enemies:
  two_skitters:
    name: Two skitters
    common: ripper
    specials:
      skitter: {weight: 1, per_player: 2}
    leader: tyrant

units:
  skitter: {defense: 1, hits: 1}
