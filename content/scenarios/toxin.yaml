scenarios:
  toxin:
    name: Toxin
    text: Carry a canister to every air vent.
    icon: bottle_tonic_skull
    picture: {prop: canister, backdrop: engines, left: grille, right: spores}
    rules_text: |-
      Each squad starts with a canister, and each vent uses one up.
      A squad that starts {at_least} turns in a row without one is sent another.
    list_place: 9
    briefing: >-
      Each squad carries one heavy canister. Its bearer must spend two actions at a marked vent, which empties it.
      Unpack another from supplies, or wait three turns to be sent one. The mission ends when the last vent is poisoned.
    rounds: 10
    setup:
      threat:
        at_start: {per_extra_player: 2}
        each_round: 1
      objectives:
        count: {base: 1, per_player: 1}
        encounter: vent
    goal:
      - objectives: {using: canister, label: Poison the vents}
    ends: goal_met
    rules:
      issued:
        when: game_starts
        do:
          - each: {all: squads}
            do:
              - give:
                  item: canister
                  to: {chosen: marines, in: the_squad}
      emptied:    # not the vent's own rule, since a scenario that borrows the vent may have no resupply
        when: token_used
        if:
          - the_target_is: vent
          - not: {exists: the_target}
        do:
          - use_up: canister
      resupplied:    # so the canisters never run out, whatever becomes of the supplies
        when: turn_starts
        do:
          - if:
              exists: {all: items, id: canister, in: the_squad}
            then:
              - set: {counter: turns_without, of: the_squad, to: 0}
            else:
              - count_up: {counter: turns_without, of: the_squad}
          - if:
              compare: {amount: {counter: turns_without, of: the_squad}, at_least: 3}
            then:
              - set: {counter: turns_without, of: the_squad, to: 0}
              - say: A fresh canister is sent aboard.
              - give:
                  item: canister
                  to: {chosen: marines, in: the_squad}
    patch:
      tables:
        solo: {size: 23}
      encounters:
        supplies:
          item:
            actions:
              canister:
                label: Unpack a canister
                costs: {actions: 0}
                if:
                  not: {carries: canister}
                do:
                  - give: canister
                  - discard

encounters:
  vent:
    name: Air vent
    text: It breathes for the whole ship.
    icon: hvac
    colour: "#FFF0B0"
    picture: {prop: grille, backdrop: engines}
    count: 0
    counters:
      work_left: {start: 2, label: Actions to go}
    actions:
      poison:
        label: Pump in the toxin
        rules_text: "He needs a canister. Actions to go: {counter.work_left}."
        reach: section
        if: {carries: canister}
        do:
          - count_down: work_left
          - if:
              compare: {amount: {counter: work_left}, equals: 0}
            then:
              - complete_objective
              - discard
  canister:
    name: Canister
    text: Do not drop it. You will drop it.
    icon: gas_cylinder
    colour: "#D8FF5A"
    picture: {prop: canister, backdrop: armoury}
    count: 0
    actions:
      take:
        label: Pick up the canister
        if: {the_model_is: marine}
        do:
          - take
    item:
      held_by: model
      modifiers:
        heavy: {value: move, at_most: 4}
      rules:
        left_behind:
          when: bearer_leaves
          rules_text: It stays behind if he leaves the hulk.
          do:
            - drop
      actions:
        hand_over:
          label: Hand over the canister
          rules_text: Give it to a marine next to him.
          do:
            - take:
                by: {chosen: marines, within: 1, except: the_model}
