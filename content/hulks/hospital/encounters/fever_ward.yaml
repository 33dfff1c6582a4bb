encounters:
  fever_ward:
    name: Fever ward
    text: The fleet's doctors would give a lot for a sample. The seals on the door are there for a reason.
    icon: biohazard
    picture: {prop: sealed_door, backdrop: ward, left: gurney}
    count: 0
    actions:
      sample:
        label: Take a sample
        rules_text: Gain {gain.honor} honor. He is feverish.
        if: {the_model_is: marine}
        do:
          - gain: {honor: 2}
          - give_status: feverish
          - discard
statuses:
  feverish:
    name: Feverish
    text: Keep your distance.
    icon: thermometer_high
    colour: "#FF8A5C"
    rounds: 3
    modifiers:
      weak: {value: defense, add: -1}
    rules:
      spreads:
        rules_text: When your turn ends, each marine next to him catches it.
        when: turn_ends
        do:
          - give_status:
              status: feverish
              target: {all: marines, within: 1, if: {compare: {amount: {counter: fevers, of: the_target}, equals: 0}}}
      remembered:
        rules_text: Nobody catches it twice.
        when: given
        do:
          - count_up: fevers
