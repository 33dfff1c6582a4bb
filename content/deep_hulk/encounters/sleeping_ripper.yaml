encounters:
  sleeping_ripper:
    name: Sleeping ripper
    text: Walk softly.
    icon: sleep
    colour: "#FF6A8E"
    picture: {prop: sleeping_beast, backdrop: engines}
    count: 0
    rules:
      woken:
        when: [shot_enters, shot_leaves]
        rules_text: Any shot into or out of the section wakes it.
        do:
          - say: One eye opens.
          - discard    # first, or overwatch fire at the ripper would wake another
          - spawn: ripper
    actions:
      cut_its_throat:
        label: Cut its throat
        rules_text: Roll a die. On {if_at_least} or more, gain {gain.honor} honor. Otherwise it wakes.
        do:
          - discard
          - roll:
              if_at_least: 3
              hope: then
              then:
                - gain: {honor: 1}
              else:
                - spawn: ripper
