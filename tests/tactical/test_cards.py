from collections import Counter
from pathlib import Path

import pytest

from derelict import Game, load_content
from derelict.session.situations import stage
from derelict.tactical.situations.definition import Situation
from derelict.tactical.texts import rules_text
from tests.tactical.drawn import game_of
from tests.yaml_models import from_yaml

KNOWN = load_content().definitions.tactical


@pytest.mark.parametrize("side", ["marines", "brood"])
def test_a_deck_has_50_cards_of_at_least_12_kinds(side):
    state = Game.new(scenario="generated_hulk", options=["action_cards"], seed=1)._run.state
    deck = Counter(state.decks[side] + (state.hand if side == "marines" else state.brood_hand))
    assert deck.total() == 50 and len(deck) >= 12


def test_each_side_starts_with_one_card_and_the_marines_draw_as_their_turn_starts():
    game = Game.new(scenario="generated_hulk", options=["action_cards"], seed=1)
    while game.question.kind != "turn":
        game.apply("pass")
    assert (len(game.view().hand), game.view().enemy_cards) == (2, 1)


def test_without_the_module_there_are_no_cards():
    game = Game.new(scenario="generated_hulk", seed=1)
    assert not (game.view().hand or game.view().enemy_cards or game._run.state.decks)


@pytest.mark.slow
def test_every_card_is_played_in_a_situation():
    folder = Path(__file__).parent.parent / "situations" / "action_cards"
    lines = {line for case in load_content(folder).situations.values() for line in case.play}
    assert [card for card in KNOWN.cards if f"play {card}" not in lines] == []


@pytest.mark.parametrize(
    ("hand", "asked"),
    [
        ([], []),
        (["press_on", "seen_it_before", "clear_the_breech"], []),
        (["spare_drum", "remote_lock", "armour_holds"], []),
        (["brace"], ["card"]),
        (["rally"], ["sighted"]),
    ],
)
def test_a_player_is_asked_only_when_he_holds_a_card_that_he_could_play(hand, asked):
    pieces = {"A": "marine", "s": {"unit": "stalker", "facing": "west"}}
    start = {"hands": {"marines": hand}}
    game = game_of("As", pieces, start=start, dice=[1, 1, 1, 6, 6], options=["charging_brood"])
    game.apply("end")
    kinds = []
    while game.question.kind != "turn":
        kinds.append(game.question.kind)
        game.apply("pass")
    assert kinds == asked and not game.view().enemies()


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("armour_holds", "Play when a marine is hit. He saves on 4 or more this turn."),
        ("gene_scrub", "Play against a mutation. Cancel that card. Draw a card."),
        ("static", "The brood plays it as its turn starts. The marines lose 2 command points."),
        ("fouled_breech", "The brood plays it in its turn. Any one marine on overwatch suffers a jam."),
        ("coiled_legs", "Up to 3 of its stalkers mutate. Each may leap once a turn."),
        ("heavy_air", "Any one marine has 2 fewer action points for one full turn."),
    ],
)
def test_a_card_reads_like_a_printed_one(card, text):
    assert " ".join(rules_text(KNOWN, KNOWN.cards[card])).endswith(text)


def test_no_text_shows_a_name_of_the_vocabulary():
    things = [
        one for kind in (KNOWN.cards, KNOWN.units, KNOWN.weapons, KNOWN.wargear) for one in kind.values()
    ]
    texts = [" ".join(rules_text(KNOWN, thing)) for thing in things]
    assert all(texts) and not [text for text in texts if "_" in text or "the target" in text]


def test_the_manual_lists_every_card_as_it_is():
    page = (Path(__file__).parents[2] / "docs" / "tactical.md").read_text(encoding="utf-8")
    rows = [
        f"| {card.name} | {card.kind} | {card.count} | {' '.join(rules_text(KNOWN, card))} |"
        for card in KNOWN.cards.values()
    ]
    assert [row for row in rows if row not in page] == []


def test_a_question_about_a_card_says_what_has_happened():
    pieces = {"A": {"unit": "marine", "name": "Vale"}, "s": {"unit": "stalker", "facing": "west"}}
    start = {"hands": {"marines": ["brace", "armour_holds"]}}
    game = game_of("As", pieces, start=start, dice=[6, 6, 6, 1], options=["charging_brood"])
    game.apply("end")
    assert game.question.prompt == "An assault starts. Play a card?"
    game.apply("pass")
    assert game.question.prompt == "Vale is hit. Play a card?"


@pytest.mark.slow
def test_a_question_after_a_kill_names_the_dead_and_not_the_killer(tmp_path):
    card = "{name: Cheer, deck: marines, when: model_killed, do: [{gain: {command: 1}}]}"
    (tmp_path / "mod.yaml").write_text(f"tactical: {{cards: {{cheer: {card}}}}}")
    pieces = {"A": {"unit": "marine", "name": "Vale"}, "s": {"unit": "stalker", "name": "Stalker"}}
    drawn = {"map": "A.s", "pieces": pieces, "start": {"hands": {"marines": "cheer"}}, "dice": [6, 6]}
    game = Game(stage(load_content(tmp_path), from_yaml(Situation, drawn), scripted=False))
    game.apply("shoot A s")
    assert game.question.prompt == "Stalker is killed. Play a card?"
