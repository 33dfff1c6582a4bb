# A mod as it was written for the first release. It must load and pass as it is: never change it.
encounters:
  ambush: {count: 14}
  chapel: {remove: true}
  big_trap:
    extends: boobytrap
    name: Big trap
    rules:
      shot_at: {remove: true}
  War-Shrine:
    name: Zoë’s shrine
    icon: candle
    count: 12
    rules:
      found: {when: flipped, do: [{gain: {honor: 1}}]}
    actions:
      pray:
        label: Pray
        do:
          - roll: {dice: 2, if_any: [5, 6], then: {gain: {honor: 2}}}
          - discard
tiles:
  long_hall:
    kind: room
    shape: |
      #.....#
      +.....+
      #.....#
options:
  lean_times:
    name: Lean times
    patch:
      encounters:
        supplies: {count: 0}
situations:
  a_prayer_and_a_shot:
    map: |
      Ax..s
    pieces:
      A: {unit: trooper, weapon: {dice: 2}}
      x: {encounter: war_shrine, face: up}
      s: {unit: stalker, defense: 1, hits: 1}
    dice: [1, 5, 6, 2, 3]
    play: [use A x, shoot A s]
    expect: {honor: 2, x: gone, s: dead}
tactical:
  missions:
    short_walk:
      name: A short walk
      map: |
        #######+####
        #######.####
        #######D####
        BA..D......>
      pieces:
        A: {unit: sergeant, name: Vale}
        B: {unit: flamer}
      blips: {start: 1, each_round: [1, 1, 2]}
      goal:
        - get_out: 1
  cards:
    dig_in:
      name: Dig in
      deck: marines
      kind: order
      do:
        - stand_guard: {chosen: marines, up_to: 2}
  situations:
    dig_in_puts_two_on_guard:
      options: action_cards
      map: |
        BA..
      pieces:
        A: {unit: marine}
        B: {unit: marine}
      start:
        hands: {marines: dig_in}
      play: [play dig_in, choose A, choose B]
      expect:
        B: {guard: true}
