import json

import pytest
from pydantic import ValidationError

from derelict.catalog import Schema, walk
from derelict.catalog.editor import json_schema
from tests.catalog import toy
from tests.yaml_models import from_yaml

EFFECTS = [
    "discard",
    {"gain": {"honor": 2}},
    {"gain": {"honor": {"defense_of": "the_model"}}},
    {"heal": "all"},
    {"heal": {"all": "doors", "in": "sight"}},
    {"spawn": "Big Rat"},
    {"if": {"counter": "fuse", "shows": 6, "at_least": 2, "in_room": True}, "then": ["discard"]},
]


def test_words_are_read_in_all_their_forms():
    assert from_yaml(toy.Rule, {"do": EFFECTS}).do == (
        toy.Discard(),
        toy.Gain(honor=toy.Number(value=2)),
        toy.Gain(honor=toy.DefenseOf(target=toy.TheModel())),
        toy.Heal(target=toy.All()),
        toy.Heal(target=toy.All(all="doors", in_="sight")),
        toy.Spawn(units=("big_rat",)),
        toy.If(
            if_=(toy.Counter(counter="fuse", at_least=2), toy.Shows(faces=(6,)), toy.InRoom()),
            then=(toy.Discard(),),
        ),
    )


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("exclude_defaults", [True, False])
def test_a_dump_validates_to_an_equal_value(exclude_defaults):
    class Holder(Schema):
        card: toy.Card | int
        amount: toy.Amount | bool

    holder = from_yaml(Holder, {"card": {"name": "a", "rules": {"r": {"do": EFFECTS}}}, "amount": True})
    assert holder.card.title == "A"
    dump = holder.model_dump(mode="json", by_alias=True, exclude_defaults=exclude_defaults)
    assert Holder.model_validate(dump) == holder


def test_an_unknown_word_is_refused():
    with pytest.raises(ValidationError, match="Did you mean 'discard'"):
        toy.Rule.model_validate({"do": ["discrad"]})


def test_a_word_cannot_be_declared_twice():
    with pytest.raises(TypeError, match="gain"):

        class Again(toy.Effect, word="gain"):
            pass


def test_walk_gives_each_model_with_its_keys():
    rule = from_yaml(toy.Rule, {"do": [{"if": "in_room", "then": [], "else": ["gain"]}]})
    assert [(path, type(model)) for path, model in walk(rule)] == [
        ((), toy.Rule),
        (("do", 0), toy.If),
        (("do", 0, "if", 0, "in_room"), toy.InRoom),
        (("do", 0, "else", 0, "gain"), toy.Gain),
        (("do", 0, "else", 0, "gain", "honor", "number"), toy.Number),
    ]


def test_the_editor_schema_has_every_word_and_shorthand():
    definitions = json.loads(json.dumps(json_schema(toy.Root)))["$defs"]
    forms = definitions["Effect"]["anyOf"]
    assert {form["const"] for form in forms if "const" in form} == {"discard", "gain", "heal"}
    assert {form["required"][0] for form in forms if "required" in form} == set(toy.Effect.words)
    assert {"type": "integer", "maximum": 100} in definitions["Amount"]["anyOf"]
    assert {"$ref": "#/$defs/Target"} in definitions["Heal"]["anyOf"]


def test_the_editor_schema_lets_a_file_patch_a_definition():
    card = json_schema(toy.Root)["$defs"]["Card"]
    assert "required" not in card
    assert {"extends", "remove"} <= card["properties"].keys()
    assert card["properties"]["name"]["description"] == "What the card is called."
