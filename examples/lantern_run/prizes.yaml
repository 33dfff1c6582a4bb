gear:
  marrows_flare_pistol:
    name: Marrow's flare pistol
    text: Her initials are burnt into the grip.
    icon: flare
    price: 0
    in_store: false
    actions:
      decoy:
        label: Fire a flare down the hull
        costs: {actions: 0}
        uses: 1
        do: {ease_threat: 3}

relics:
  true_lamp:
    name: The true lamp
    text: Nothing that sees it can look anywhere else.
    icon: lamp
    modifiers:
      dazzled: {value: move, add: -1, applies_to: enemies}

situations:
  a_flare_draws_them_off_once:
    map: A.
    pieces: {A: {unit: trooper}}
    gear: {A: marrows_flare_pistol}
    start: {threat: 5}
    play: [use A t1, cannot use A t1]
    expect: {threat: 2}
