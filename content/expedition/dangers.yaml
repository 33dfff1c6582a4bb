dangers:
  silent:
    name: Silent
    text: A small wreck. Nearly every blip is a lone enemy, there are 3 ambushes in place of 10, and no nests.
    icon: sleep
    level: 1
    patch:
      tables:
        solo: {size: 29, blips: {1: 20, 2: 2, 3: 0}}
        pair: {size: 31, blips: {1: 20, 2: 2, 3: 0}}
        crowd: {size: 35, blips: {1: 40, 2: 4, 3: 0}}
      encounters:
        ambush: {count: 3}
        infested: {count: 0}
  restless:
    name: Restless
    text: A small wreck. Most blips are lone enemies, there are 5 ambushes in place of 10, and 1 nest in place of 3.
    icon: waveform
    level: 2
    patch:
      tables:
        solo: {size: 31, blips: {1: 16, 2: 5, 3: 1}}
        pair: {size: 33, blips: {1: 16, 2: 5, 3: 1}}
        crowd: {size: 35, blips: {1: 32, 2: 10, 3: 2}}
      encounters:
        ambush: {count: 5}
        infested: {count: 1}
  prowled:
    name: Prowled
    text: As a single game on Easy. Blips are on the small side, with 7 ambushes, 2 nests and more supplies.
    icon: paw
    level: 3
    difficulty: easy
  teeming:
    name: Teeming
    text: As a single game on Normal. Many blips are packs of three, with 10 ambushes and 3 nests.
    icon: spider_web
    level: 4
