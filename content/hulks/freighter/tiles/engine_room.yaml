tiles:
  engine_room:
    name: Engine room
    kind: room
    count: 0
    furnishing: engine
    shape: |
      #.....#
      +.#.#.#
      #.#.#.+
      #.....#
      ###+###
    actions:
      run_up:
        label: Run up the engines
        rules_text: The din hides you. Take {ease_threat.blips} blips out of the pool.
        uses: 1
        do:
          - ease_threat: 3
