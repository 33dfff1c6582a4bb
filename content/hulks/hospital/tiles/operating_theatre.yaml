tiles:
  operating_theatre:
    name: Operating theatre
    kind: room
    count: 0
    furnishing: theatre
    shape: |
      ###+###
      ##...##
      #.....#
      +..m..+
      #.....#
      ##...##
    tokens: {m: mending_tank}
    actions:
      operate:
        label: Lie under the surgeon
        rules_text: He heals all his hits, and no bell rings.
        uses: 2
        if: {the_model_is: marine}
        do:
          - heal
