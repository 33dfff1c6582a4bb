encounters:
  weapon_rack:
    name: Weapon rack
    text: One gun is left, and it is a big one.
    icon: pistol
    colour: "#7FE0B8"
    picture: {prop: gun_rack, backdrop: armoury}
    count: 0
    actions:
      take:
        label: Take the arc gun
        rules_text: He gains an arc gun.
        if: {the_model_is: marine}
        do:
          - give_weapon: arc_gun
          - discard

weapons:
  arc_gun: {name: Arc gun, dice: 4, shots: 4, traits: knockback}
