tiles:
  quarantine_lock:
    name: Quarantine lock
    kind: room
    count: 0
    furnishing: quarantine
    shape: |
      #.....#
      +..#..+
      #.....#
    rules:
      sterilises:
        rules_text: The lamps attack each enemy that comes in with {attack.dice} dice.
        when: model_enters
        if: {the_model_is: enemy}
        do:
          - attack: {dice: 2}
