statuses:
  seized:
    name: Seized
    text: His boots scrape away down the corridor.
    icon: hook
    colour: "#E0609A"
    rounds: 2
    helpless: true
    ends_with_giver: true
    rules:
      rescued:
        rules_text: It ends if you end a turn with another marine beside him.
        when: turn_ends
        if: {exists: {all: marines, within: 1, in_sight: true, except: this}}
        do: {end_status: {status: seized, target: this}}
