# A story in three fixed missions. Play it with --expedition lantern_run.
expeditions:
  lantern_run:
    extends: short    # for its store, ranks and way to withdraw
    name: The Lantern run
    text: Follow a lost pilot through three ships.
    icon: lighthouse
    briefing: >-
      Ilse Marrow lit the way for every convoy in this reach, until her beacon boat went dark. Last night it
      began to shine again, and three ships have already steered into it.
    epilogue: You take the beacon down from their chapel. By morning it shines where it should.
    legs:    # one wreck in each, and one of everything, so nothing is left to chance but the boarding
      - name: Lantern Six
        text: Her own boat. The lamp is gone from its mast, and her log is somewhere aboard.
        scenario: recovery
        hulk: freighter
        enemies: brood
        danger: silent
        prize: {gear: marrows_flare_pistol}
        event: marrows_log
      - name: Good Shepherd
        text: The hospital ship that answered her last call. Someone is still alive in the wards.
        scenario: rescue
        hulk: hospital
        enemies: cult
        danger: restless
        prize: {relic: true_lamp, honor: 3}
        event: marrows_price
      - name: The false light
        text: They have hung her beacon in their chapel, and they pray to what it brings them.
        scenario: patricide
        hulk: warship
        enemies: cult
        danger: the_source
    alarm: {full: 10, marks: [5]}

events:
  marrows_log:
    name: Marrow's log
    text: The last entry is a course, and a warning not to follow it with your engines lit.
    by_chance: false    # only after the wreck that names it
    choices:
      drift: {label: Drift in cold, text: The frost gets into every wound., wounds: 2}
      burn: {label: Burn straight there, text: They watch you all the way., alarm: 2}
  marrows_price:
    name: The pilot wakes
    text: It was Marrow in the ward. She knows a way to the chapel, and she wants her lamp back.
    by_chance: false
    choices:
      take_her: {label: Give her a rifle, text: She checks it twice., recruit: trooper, alarm: 1}
      send_home: {label: Pay for her passage home, text: She draws you a map., honor: -2, experience: 4}
      let_rest: {label: Let her sleep, text: So does everyone else., heals: 4}

commendations:
  lamplighter:
    name: Lamplighter
    icon: lighthouse_on
    expedition: lantern_run
    at_least: {founders: 2}
