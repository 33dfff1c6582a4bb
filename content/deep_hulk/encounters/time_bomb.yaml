encounters:
  time_bomb:
    name: Time bomb
    text: It started counting when you opened the door.
    icon: timer_alert
    colour: "#FF8A5C"
    count: 0
    counters:
      fuse: {start: 2, label: Fuse}    # a counter with a label is shown on the token
    rules:
      ticking:
        when: enemy_turn_ends
        do:
          - count_down: fuse
          - if:
              compare: {amount: {counter: fuse}, equals: 0}
            then:
              - attack:
                  dice: 4
                  target: {all: models, within: 2}
              - discard
    actions:
      defuse:
        label: Cut a wire
        do:
          - roll:
              if_at_least: 4
              hope: then
              then:
                - gain: {honor: 1}
                - discard
