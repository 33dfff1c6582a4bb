units:
  trooper:
    name: Trooper
    text: A rifle and steady nerves.
    defense: 2
    melee: 2
    hits: 2
    arms: rifle
    figure: {weapon: rifle, gear: pack}
