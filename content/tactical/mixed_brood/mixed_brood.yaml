tactical:
  options:
    mixed_brood:
      name: Mixed brood
      text: A blip's value is points, which the brood spends on the special units of the enemy list that you pick.
      icon: dna
      mechanics: {blips_are_points: true}
