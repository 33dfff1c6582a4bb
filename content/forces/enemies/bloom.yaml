enemies:
  bloom:
    name: Bloom
    text: A slow fungus that chokes you, holds you fast and grows back.
    icon: mushroom
    common: shambler
    common_weight: 10
    specials:
      sporeling: {weight: 5, per_player: 6}
      puffball: {weight: 6, per_player: 4}
      spore_tower: {weight: 7, per_player: 2}
      lasher: {weight: 6, per_player: 2}
    leader: heartrot
    leader_weight: 10
