tactical:
  units:
    early_gunner:
      extends: gunner
      name: Early gunner
      text: The longer he fires, the surer he gets, until the gun has had enough.
      arms: early_cannon
  weapons:
    early_cannon:
      name: Early cannon
      dice: 3
      kills_on: [5, 4, 3, 2]
      shots: 10
      traits: [free_shot, overwatch, heavy]
      reload: {cost: 4}
      blows_up: {reach: adjacent, destroys_on: 4, marines_on: 5, bulkheads_on: 5}
      only_for: plain
