tactical:
  missions:
    generated_hulk:
      name: Uncharted hulk
      text: A new map from the tile deck, for every seed.
      icon: dice_multiple
      picture: {prop: radar, backdrop: room, left: marine}
      list_place: 5
      briefing: Nobody has mapped this one. Cross it, and get two marines out by the far lock.
      generated: {tiles: 24, entries: 4}
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: gunner, name: Orrin}
        C: {unit: flamer, name: Kesh}
        E: {unit: psion, name: Isk}
        F: {unit: marine, name: Tarn}
        G: {unit: marine, name: Bram}
      blips: {start: 2, each_round: [1, 1, 2]}
      specials_budget: 7
      goal:
        - get_out: 2
