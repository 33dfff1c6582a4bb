presets:
  standard:
    name: Standard
    text: Our best game. You board together, meet enemies of many kinds, and have to fight your way out.
    icon: star
    options: [last_push, together]
    with_own_devices: shared_turn
    enemies: hive
    recommended: true
  tabletop:
    name: Tabletop
    text: The rules as printed. Each squad boards alone, on the classic hulk, against stalkers and their tyrant.
    icon: dice_multiple
    enemies: brood
    hulk: classic
