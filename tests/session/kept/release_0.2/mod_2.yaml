# A mod as it was written for release 0.2. It must load and pass as it is: never change it.
mod:
  name: Zoë’s tar pit
  id: tar_pit
  version: "1.0"
  text: Something of each kind that a mod can add.
  made_for: "0.2"
units:
  tar_spitter:
    extends: stalker
    name: Tar spitter
    behaviour:
      - {if: {this_is: hurt}, flees: true}
      - {prefers: isolated, keeps_away: 4}
    hits: 2
    actions:
      spit:
        cooldown: 2
        target: {chosen: marines, within: 6, in_sight: true}
        do:
          - warn:
              at: the_target
              around: 1
              do: {give_status: {status: tarred, target: {all: marines, in: marked_squares}}}
statuses:
  tarred:
    name: Tarred
    rounds: 2
    modifiers:
      stuck: {value: move, at_most: 2}
enemies:
  tar_things:
    name: Tar things
    common: tar_spitter
    leader: tar_spitter
hulks:
  tar_barge:
    name: Tar barge
    look: {style: cargo, lamps: "#FF7A1E"}
    trait: The plating is thin, so you break doors more easily.
    modifiers:
      thin_doors: {value: hits_on_doors, add: 1}
    patch:
      tiles:
        tar_kettle: {count: 4}
tiles:
  tar_kettle:
    name: Tar kettle
    kind: room
    count: 0
    furnishing: engine
    shape: |
      #.c...#
      +..#..+
      #...c.#
    tokens: {c: cargo_stack}
    modifiers:
      heat: {value: move, at_most: 4}
perks:
  soothing_voice:
    name: Soothing voice
    rank: 2
    rules:
      calm: {when: turn_ends, do: {ease_threat: 1}}
gear:
  tar_boots:
    name: Tar boots
    price: 1
    modifiers:
      plated: {value: defense, add: 2}
relics:
  tar_lamp:
    name: Tar lamp
    modifiers:
      dazzled: {value: move, add: -1, applies_to: enemies}
events:
  tar_leak:
    name: A leak
    text: The hold is filling.
    by_chance: false
    choices:
      bail: {label: Bail, text: It takes all night., wounds: 1}
      burn: {label: Burn it off, text: They see the glow., alarm: 1}
expeditions:
  tar_run:
    extends: short
    name: The tar run
    legs:
      - name: Black Molly
        scenario: recon
        hulk: tar_barge
        enemies: tar_things
        danger: silent
        prize: {relic: tar_lamp, honor: 3}
        event: tar_leak
      - name: Pitch
        scenario: rescue
        hulk: hospital
        enemies: cult
        danger: restless
        prize: {gear: tar_boots}
commendations:
  tar_heel: {name: Tar heel, expedition: tar_run, at_least: {founders: 2}}
situations:
  a_perk_and_gear_go_aboard:
    map: A.
    pieces: {A: {unit: trooper}}
    perks: {A: soothing_voice}
    gear: {A: tar_boots}
    start: {threat: 1}
    dice: [6]
    play: [end]
    expect: {threat: 1}
  the_kettle_comes_with_its_cover:
    hulk: tar_barge
    map: |
      A.#
      #x+
    pieces: {A: {unit: trooper}}
    tiles: tar_kettle
    tokens: [bogus, bogus]
    play: [move A x, place 1]
    expect: {face_up: [cargo_stack, cargo_stack]}
