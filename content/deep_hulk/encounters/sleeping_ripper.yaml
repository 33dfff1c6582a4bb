encounters:
  sleeping_ripper:
    name: Sleeping ripper
    text: Walk softly.
    icon: sleep
    colour: "#FF6A8E"
    count: 0
    rules:
      woken:
        when: [shot_enters, shot_leaves]
        do:
          - say: One eye opens.
          - discard    # first, or overwatch fire at the ripper would wake another
          - spawn: ripper
    actions:
      cut_its_throat:
        label: Cut its throat
        do:
          - discard
          - roll:
              if_at_least: 3
              hope: then
              then:
                - gain: {honor: 1}
              else:
                - spawn: ripper
