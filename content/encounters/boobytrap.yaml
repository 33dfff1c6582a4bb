encounters:
  boobytrap:
    name: Booby trap
    text: A wire, ankle high.
    icon: mine
    colour: "#FF8A5C"
    picture: {prop: tripwire, backdrop: corridor}
    count: 2
    rules:
      tripped:
        when: model_enters
        rules_text: Whoever enters the section rolls his defense dice. Any {if_any} sets it off.
        do:
          - roll:
              dice: {defense_of: the_model}
              if_any: [1]
              hope: else    # the model's own roll, so he may Focus to avoid a 1
              then:
                - run: explode
      shot_at:
        when: shot_enters
        rules_text: |-
          So does a shot into the section that shows a {shot_shows}.
          It blows up once, and attacks everyone in the section with {attack.dice} dice.
        if: {shot_shows: [1, 6]}
        do:
          - run: explode
      explode:    # with no `when`, it only runs when another rule says so
        do:
          - attack:
              dice: 3
              target: {all: models, in: this_section}
          - discard
