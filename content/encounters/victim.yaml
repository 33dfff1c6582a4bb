encounters:
  victim:
    name: Victim
    text: You know what did this. Now you know what to expect.
    icon: account_injury
    colour: "#A9B4C2"
    picture: {prop: body, backdrop: corridor}
    count: 2
    rules:
      found:
        when: flipped
        do:
          - gain: {command: 1}
          - discard
