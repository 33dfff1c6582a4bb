encounters:
  stimulants:
    name: Stimulants
    text: The label has been scratched off.
    icon: needle
    colour: "#7FE0B8"
    picture: {prop: syringe, backdrop: ward}
    count: 0
    actions:
      take:
        label: Take the stimulants
        do:
          - take
    item:
      actions:
        inject:
          label: Inject
          rules_text: He has +{add.1} melee and +{add.2} move this round.
          costs: {actions: 0}
          do:
            - modify: {target: the_model, value: melee, add: 2, until: round_ends}
            - modify: {target: the_model, value: move, add: 2, until: round_ends}
            - discard
