encounters:
  transmitter:
    name: Transmitter
    text: One lamp blinks on the long-range set.
    icon: radio_tower
    actions:
      send:
        label: Send the data
        do:
          - roll:
              dice: 3
              if_any: [6]
              hope: then
              then:
                - gain: {honor: 2}
                - discard
