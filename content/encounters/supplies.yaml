encounters:
  supplies:
    name: Supplies
    text: The seals are unbroken.
    icon: package_variant_closed
    colour: "#7FE0B8"
    picture: {prop: supply_case, backdrop: room, left: crates}
    count: 3
    rules_text: |-
      Take them for one action.
      Spend them for free to heal {hits} hit, clear a jam, load {shots} shots or gain a grenade.
    actions:
      take:
        label: Take the supplies
        do:
          - take
    item:
      actions:    # each is offered only when its first effect would do something
        unjam:
          label: Spare parts
          rules_text: Clear a jam.
          costs: {actions: 0}
          do:
            - unjam
            - discard
        grenade:
          label: Unpack a grenade
          rules_text: Gain a grenade.
          costs: {actions: 0}
          do:
            - give_weapon: grenade
            - discard
        reload:
          label: Fresh ammunition
          rules_text: Put {shots} shots in an empty weapon.
          costs: {actions: 0}
          do:
            - reload: {shots: 3}
            - discard
        heal:
          label: Field dressing
          rules_text: Heal {hits} hit.
          costs: {actions: 0}
          do:
            - heal: {hits: 1}
            - discard
