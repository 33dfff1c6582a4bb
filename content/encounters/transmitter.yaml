encounters:
  transmitter:
    name: Transmitter
    text: One lamp blinks on the long-range set.
    icon: radio_tower
    picture: {prop: dish, backdrop: window, left: terminal}
    actions:
      send:
        label: Send the data
        rules_text: Roll {roll.dice} dice. On any {if_any}, gain {gain.honor} honor, and it falls silent.
        do:
          - roll:
              dice: 3
              if_any: [6]
              hope: then
              then:
                - gain: {honor: 2}
                - discard
