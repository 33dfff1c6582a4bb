tactical:
  units:
    turret:
      name: Turret
      text: It watches one way, and never tires.
      kind: machine
      points: 0
      arms: turret_gun
      figure: {body: turret}
  weapons:
    turret_gun: {name: Turret gun, dice: 1, kills_on: 6, traits: overwatch, jams_on: one}
  objects:
    turret_kit: {name: Turret kit, icon: cctv, colour: "#9AA8BA", sets_up: turret}
