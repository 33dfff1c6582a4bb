encounters:
  ripe_sac:
    name: Ripe sac
    text: Something inside has turned to face you.
    icon: egg
    colour: "#FF6A8E"
    picture: {prop: sac, backdrop: growth, right: eggs}
    count: 0
    body: {defense: 1, hits: 1}
    rules:
      hatches:
        rules_text: Unless it is destroyed, it swells in the next enemy turn, and two stalkers hatch a round later.
        when: enemy_turn_starts
        once: true
        do:
          - warn:
              label: Hatching
              around: 1
              do: [{spawn: stalker}, {spawn: stalker}, discard]
    actions:
      harvest:
        label: Cut it out whole
        rules_text: Gain {gain.honor} honor, and nothing hatches. He is poisoned.
        if: {the_model_is: marine}
        do:
          - gain: {honor: 2}
          - give_status: poisoned
          - discard
