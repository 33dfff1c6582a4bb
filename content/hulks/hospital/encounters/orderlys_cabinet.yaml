encounters:
  orderlys_cabinet:
    name: Orderly's cabinet
    text: For patients who would not lie still.
    icon: needle
    colour: "#7FE0B8"
    picture: {prop: medicine_cabinet, backdrop: ward, right: syringe}
    count: 0
    actions:
      open:
        label: Take the dart gun
        rules_text: He gains a dart gun.
        if: {the_model_is: marine}
        do:
          - give_weapon: dart_gun
          - discard
weapons:
  dart_gun:
    name: Dart gun
    dice: 1
    range: 8
    shots: 3
    traits: used_up
    sound: hiss
    rules:
      sedates:
        rules_text: Its target is out cold for a turn, even if it is not hurt.
        when: [attack_hits, attack_misses]
        do:
          - give_status: {status: out_cold, target: the_target}
