tiles:
  spore_garden:
    name: Spore garden
    kind: room
    count: 0
    furnishing: garden
    shape: |
      ##...##
      +...r.#
      #.r...#
      #...r.+
      ##...##
      ###+###
    tokens: {r: rib_growth}
    rules:
      haze:
        rules_text: Whoever is shot at here has +{add_dice.defense} defense.
        when: is_attacked
        if: {attack_is: shot}
        do:
          - add_dice: {defense: 1}
