tiles:
  shell_magazine:
    name: Magazine
    kind: room
    count: 0
    furnishing: magazine
    shape: |
      #.....#
      +.#.#.+
      #.....#
      ###+###
    actions:
      draw_stores:
        label: Draw a grenade
        uses: 2
        if: {the_model_is: marine}
        do:
          - give_weapon: grenade
    rules:
      cooks_off:
        rules_text: The first shot fired from here that misses sets off a shell. All in the magazine are attacked with {attack.dice} dice.
        when: attack_misses
        once: true
        if: {attack_is: shot}
        do:
          - attack: {dice: 2, target: {all: models, in: this_section}}
