encounters:
  defence_laser:
    name: Defence laser
    text: It is still repelling boarders, and that means everyone.
    icon: laser_pointer
    colour: "#FF8A5C"
    picture: {prop: laser, backdrop: armoury}
    count: 0
    body: {defense: 3, hits: 1}
    rules:
      aims:
        rules_text: >-
          In each enemy turn it marks a line to the farthest marine or enemy that it sees. A round later,
          all on that line are attacked with {attack.dice} dice.
        when: enemy_turn_starts
        if: {exists: {all: [marines, enemies], in_sight: true}}
        do:
          - warn:
              label: Laser
              at: {farthest: [marines, enemies], in_sight: true}
              line: true
              do: {attack: {dice: 4, target: {all: models, in: marked_squares}}}
    actions:
      strip:
        label: Pull its power cell
        rules_text: The laser is dead. The cell serves as a grenade.
        do:
          - give_weapon: grenade
          - discard
