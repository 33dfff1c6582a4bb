tiles:
  barracks:
    name: Barracks
    kind: room
    count: 0
    furnishing: barracks
    shape: |
      #.#.#.#
      #.....#
      +.....+
      #.....#
      ###+###
    actions:
      sound_reveille:
        label: Sound reveille
        rules_text: A survivor crawls out from under a bunk and joins you. Add {add_threat.blips} threat.
        uses: 1
        if: {the_model_is: marine}
        do:
          - place: survivor
          - add_threat: 2
