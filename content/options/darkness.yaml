options:
  darkness:
    name: Darkness
    text: You see only 6 squares from a marine or a fire, until someone uses a generator.
    icon: weather_night
    modifiers:
      darkness: {value: sight_range, set: 6}
    rules:
      lights_on:
        when: token_used
        rules_text: Use a generator to turn the lights on for good.
        if: {the_target_is: generator}
        do:
          - set: {counter: lit, to: 1}
          - lift: darkness
    patch:
      encounters:
        generator:
          actions:
            lights:    # so that it has a use even when no door is left to work
              label: Switch on the lights
              if:
                compare: {amount: {counter: lit, of: the_game}, equals: 0}
              do:
                - lift: darkness
