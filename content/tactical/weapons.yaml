tactical:
  weapons:
    twin_rifle:
      name: Twin rifle
      dice: 2
      kills_on: [6, 5]    # the first shot, and then each sustained one
      traits: [free_shot, overwatch]
      jams_on: double
    rotary_cannon:
      name: Rotary cannon
      dice: 3
      kills_on: [5, 4]
      shots: 10
      traits: [free_shot, overwatch, heavy]
      reload: {cost: 4, times: 1, when_empty: true}
      blows_up: {after_reload: true, reach: section, destroys_on: 4}
      only_for: plain
    flamer:
      name: Flamer
      area: flame
      kills_on: 2
      cost: 2
      range: 12
      shots: 6
      only_for: plain
