encounters:
  boobytrap:
    name: Booby trap
    text: A wire, ankle high.
    icon: mine
    colour: "#FF8A5C"
    count: 2
    rules:
      tripped:
        when: model_enters
        do:
          - roll:
              dice: {defense_of: the_model}
              if_any: [1]
              hope: else    # the model's own roll, so he may Focus to avoid a 1
              then:
                - run: explode
      shot_at:
        when: shot_enters
        if: {shot_shows: [1, 6]}
        do:
          - run: explode
      explode:    # with no `when`, it only runs when another rule says so
        do:
          - attack:
              dice: 3
              target: {all: models, in: this_section}
          - discard
