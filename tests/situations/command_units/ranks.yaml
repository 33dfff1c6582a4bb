tactical:
  units:
    veteran: {name: Veteran, rank: sergeant, arms: twin_rifle}
    commodore: {name: Commodore, rank: captain}
  situations:
    a_sergeant_with_a_hammer_becomes_the_captain:
      options: [command_units]
      map: |
        AB
      pieces:
        A: {unit: hammer_sergeant}
        B: {unit: sergeant}
      expect: {A: {unit: captain}, B: {unit: sergeant}}

    a_mods_own_sergeant_becomes_the_captain:
      options: [command_units]
      map: |
        AB
      pieces:
        A: {unit: marine}
        B: {unit: veteran}
      expect: {A: {unit: marine}, B: {unit: captain}}

    a_mods_own_captain_is_the_only_one:
      options: [command_units]
      map: |
        AB
      pieces:
        A: {unit: hammer_sergeant}
        B: {unit: commodore}
      expect: {A: {unit: hammer_sergeant}, B: {unit: commodore}}
