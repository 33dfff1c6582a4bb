tiles:
  long_ward:
    name: Long ward
    kind: room
    count: 0
    furnishing: ward
    shape: |
      #g.g.g.g#
      #.......#
      +.......+
      #g.....g#
      ####+####
    tokens: {g: gurney}
    actions:
      check_beds:
        label: Draw back the curtains
        rules_text: Roll a die. On 3 or more a survivor joins you. Otherwise it is an ambush.
        uses: 1
        if: {the_model_is: marine}
        do:
          - roll:
              if_at_least: 3
              hope: then
              then: {place: survivor}
              else: ambush
