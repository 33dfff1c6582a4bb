tactical:
  cards:
    heavy_air:
      name: Heavy air
      text: His filters clog.
      icon: weather_fog
      deck: brood
      kind: order
      count: 2
      when: own_turn
      do:
        - modify:
            target: {chosen: marines}
            value: points
            add: -2
            until: full_turn_ends
