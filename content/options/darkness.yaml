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
        if: {the_target_is: generator}
        do:
          - lift: darkness
