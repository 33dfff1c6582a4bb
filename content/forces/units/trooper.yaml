units:
  trooper:
    name: Trooper
    text: A rifle, a grenade and steady nerves.
    defense: 2
    melee: 2
    hits: 3
    arms: [rifle, grenade]
    figure: {weapon: rifle, gear: pack}
