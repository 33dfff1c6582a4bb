tactical:
  # The special units' numbers are tuned. These are the ones that the cases of this folder rely on.
  units:
    skitter: {points: 7, melee: 1, defense: 5, traits: leaps}
    thrall_gunner: {points: 5, melee: 1, defense: 5}
    thrall_breaker: {points: 5}
    thrall_lancer: {points: 4}
    ripper: {points: 5, melee: 4, hits: 2, defense: 6}
    scorcher: {points: 5}
    adept: {points: 5}
    adept_seer: {points: 5}
    adept_master: {points: 5}
    oracle: {points: 5, melee: 2, hits: 2, defense: 6, traits: warded}
  weapons:
    thrall_rifle: {dice: 1, kills_on: 6, cost: 2, range: 10}
    breaker: {dice: 2, kills_on: 6, cost: 2, range: 3}
    lance: {dice: 1, kills_on: 5, cost: 3}
    pistol: {dice: 1, kills_on: 6, cost: 2, range: 4}
    bile: {dice: 1, kills_on: 3, kills_marines_on: 5, cost: 3, range: 5, shots: 2}
    hand_flamer: {dice: 1, kills_on: 3, kills_marines_on: 6, cost: 2, range: 4, shots: 2}
    mind_1: {kills_on: 6, cost: 1, range: 6, shots: 3}
    mind_2: {kills_on: 6, cost: 1, range: 6, shots: 3}
    mind_3: {kills_on: 6, cost: 1, range: 6, shots: 3}
    mind_4: {kills_on: 6, cost: 1, range: 6, shots: 3}
  enemies:
    lone: {name: Lone, common: stalker, most: 1, blips: {1: 1}, specials: {ripper: 1}}
