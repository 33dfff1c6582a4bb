encounters:
  time_bomb:
    name: Time bomb
    text: It started counting when you opened the door.
    icon: timer_alert
    colour: "#FF8A5C"
    picture: {prop: bomb, backdrop: engines}
    count: 0
    counters:
      fuse: {start: 2, label: Fuse}    # a counter with a label is shown on the token
    rules:
      ticking:
        when: enemy_turn_ends
        rules_text: |-
          Enemy turns until it blows: {counter.fuse}.
          It attacks everyone within {within} squares with {attack.dice} dice.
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
        rules_text: Roll a die. On {if_at_least} or more it is safe, and you gain {gain.honor} honor.
        do:
          - roll:
              if_at_least: 4
              hope: then
              then:
                - gain: {honor: 1}
                - discard
