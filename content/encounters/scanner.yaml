encounters:
  scanner:
    name: Scanner
    text: The sweep is slow, but it still turns.
    icon: radar
    picture: {prop: radar, backdrop: room, right: marine}
    actions:
      scan:
        label: Scan the hulk
        rules_text: Roll a die, and flip up to that many blips or tokens. On a {equals}, it burns out.
        do:
          - roll: {name: reading}
          - flip:
              chosen: [blips, tokens]
              face: down
              up_to: {rolled: reading}
          - if:
              compare: {amount: {rolled: reading}, equals: 6}
            then:
              - discard
