units:
  gunner:
    name: Gunner
    text: Three missiles, a slow walk and a poor fist.
    defense: 2
    melee: 1
    hits: 3
    arms: [missile_launcher, pistol]
    figure: {weapon: launcher, gear: ammo}
