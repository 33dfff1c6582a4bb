scenarios:
  rescue:
    name: Rescue
    text: Free every captive, and bring one of them out alive.
    icon: account_heart
    picture: {prop: cell, backdrop: room, left: marine}
    list_place: 4
    briefing: >-
      The last boarding party is still alive, somewhere in there. Walk into each marked section
      to free a captive. They are hurt, but they can shoot. At least one must get out.
    rounds: 13
    setup:
      threat:
        at_start: {base: 7, per_extra_player: 2}
        each_round: {per_extra_player: 1}
      objectives:
        count: {base: 2, per_player: 1}
        encounter: cell
    goal:
      - objectives: {label: Free the captives}
      - bring_out: {encounter: captive, label: Get a captive out}

encounters:
  cell:
    name: Holding cell
    text: Someone is knocking on the other side.
    icon: account_lock
    colour: "#FFF0B0"
    picture: {prop: cell, backdrop: room}
    count: 0
    rules:
      freed:
        when: marine_enters
        rules_text: Enter the section to free the captive and complete the objective.
        do:
          - complete_objective
          - discard
          - place: captive
  captive:
    extends: survivor
    name: Captive
    text: He had given up hope.
    picture: {prop: survivor, backdrop: room, left: marine}
    count: 0
