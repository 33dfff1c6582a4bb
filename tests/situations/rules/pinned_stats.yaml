# The cases in this folder rely on these stats, whatever balancing does to the built-in ones.
units:
  trooper: {defense: 2, melee: 2, hits: 2, command: 0, move: 6, arms: [rifle]}
  flamer: {defense: 2, melee: 2, hits: 2, command: 0, move: 6, arms: [flamer, pistol]}
  technician: {defense: 2, melee: 2, hits: 2, command: 0, move: 6, arms: [rifle]}
  medic: {defense: 2, melee: 2, hits: 2, command: 0, move: 6, arms: [pistol]}
  stalker: {defense: 2, melee: 3, hits: 1, move: 6}
  thrall_gunner: {defense: 1, melee: 2, hits: 1, move: 6, arms: [rifle]}

weapons:
  rifle: {dice: 2, traits: [rapid_fire]}
  pistol: {dice: 2, range: 6}
  flamer: {dice: 3, range: 8, shots: 3, traits: [burn, persistent]}
  grenade: {dice: 3, shots: 1, traits: [blast, thrown, used_up]}

enemies:
  only_gunners: {extends: brood, common: thrall_gunner, leader_weight: 0}
  only_skitters: {extends: brood, common: skitter, leader_weight: 0}
