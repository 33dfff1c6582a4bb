encounters:
  spore_cloud:
    name: Spore cloud
    text: It hangs in the still air of the room.
    icon: mushroom
    colour: "#FF8A5C"
    picture: {prop: spores, backdrop: room}
    count: 0
    found_in: room
    rules:
      choking:
        when: turn_ends
        rules_text: Each marine who ends your turn in the section is attacked with {attack.dice} die.
        do:
          - each: {all: marines, in: this_section}
            do:
              - attack: {dice: 1, target: the_target}
      burnt_off:
        when: shot_enters
        rules_text: A shot into the section that shows a {shot_shows} burns it off.
        if: {shot_shows: 6}
        do:
          - discard
