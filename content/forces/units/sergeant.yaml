units:
  sergeant:
    name: Sergeant
    text: He earns the squad its command points.
    defense: 2
    melee: 3
    hits: 4
    command: 3
    arms: [rifle, grenade]
    figure: {weapon: sword, gear: banner}
