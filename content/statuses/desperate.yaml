statuses:
  desperate:
    name: Desperate
    text: No more talk of salvage.
    icon: sword_cross
    colour: "#A070FF"
    modifiers:
      reckless: {value: actions, add: 1}
    rules:
      begins:
        rules_text: A raider comes as it begins.
        when: given
        do:
          - say: 'The corsair spits blood. "All hands! A double share for their sergeant!"'
          - spawn: raider
