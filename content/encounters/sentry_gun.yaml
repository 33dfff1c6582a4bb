encounters:
  sentry_gun:
    name: Sentry gun
    text: It no longer knows friend from foe.
    icon: cctv
    colour: "#FF8A5C"
    picture: {prop: sentry_gun, backdrop: corridor}
    rules_text: |-
      It shoots at whoever enters the section, marine or enemy.
      It has one shot a round for each hit that it has left. If it jams, it spends them on clearing the jam.
    becomes: {unit: sentry_gun, side: nobody}    # the rules below go with the model
    counters:
      markers: {label: Shots left}
    rules:
      refill:
        when: [flipped, enemy_turn_starts]
        do:
          - set: {counter: markers, to: {hits_of: this}}
      fire:
        when: model_enters
        if:
          compare: {amount: {counter: markers}, at_least: 1}
        do:
          - count_down: markers
          - if: {this_is: jammed}
            then:
              - unjam: {target: this, must_roll: true}
            else:
              - shoot: the_model
