tactical:
  objects:
    letter_case: {name: Letter case, icon: email}
  missions:
    dead_letter:
      name: Dead letter
      text: Three marines fetch a case from the purser's office.
      icon: email
      briefing: The purser kept the ship's last mail. Take the case from his office, and carry it out by the east lock.
      options: action_cards
      map: |
        ########+##########
        ########.##########
        ########.##########
        ########D##########
        ########.###...####
        CBA..D.....D.o.D..>
        ########.###...####
        ########.####.#####
        ########..D...#####
        ########.##########
        ########+##########
      pieces:
        A: {unit: sergeant, name: Marek}
        B: {unit: marine, name: Oduya}
        C: {unit: marine, name: Pell}
        o: {object: letter_case}
      blips: {start: 1, each_round: 1}
      goal:
        - bring_out: letter_case
      major_goal:
        - get_out: 3
      rounds: 6

  situations:
    the_case_and_one_marine_are_a_marginal_victory:
      mission: dead_letter
      map: |
        Ao>
      pieces:
        A: {unit: marine}
        o: {object: letter_case}
      play:
        - step A o
        - step A >
        - leave A
      expect:
        outcome: victory
        log: marginal victory
