encounters:
  survivor:
    name: Survivor
    text: He has been holding his breath for days.
    icon: human_greeting
    colour: "#7FE0B8"
    picture: {prop: survivor, backdrop: corridor}
    count: 2
    becomes:
      unit: trooper
      hits: 1
      names: [Cook Abara, Purser Lund, Stoker Imre, Pilot Sayle, Rigger Tam, Clerk Osei, Doc Varga, Bosun Pell,
              Cadet Wren, Welder Juno, Mate Corso, Old Benedek]
    rules:
      saved:
        when: game_ends    # the dead have no rules, so this needs no condition
        rules_text: Keep him alive to the end for {gain.honor} honor.
        do:
          - gain: {honor: 1}
