import pytest

from derelict import load_content
from derelict.catalog import ContentError

DERELICT = "options: {{o: {{name: O, actions: {{a: {{do: {}}}}}}}}}"
TACTICAL = "tactical: {{" + DERELICT + "}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("form", "effect", "message"),
    [
        (DERELICT, "{spawn: stalkr}", "there is no 'stalkr' in 'units'. Did you mean 'stalker'?"),
        (DERELICT, "{spawn: marine}", "there is no 'marine' in 'units'"),
        (TACTICAL, "{spawn: trooper}", "there is no 'trooper' in 'tactical.units'"),
        (TACTICAL, "{give_weapon: shotgun}", "there is no 'shotgun' in 'tactical.weapons'"),
        (TACTICAL, "{spawn: {unit: stalker, side: nobody}}", "`side` means nothing here"),
    ],
)
def test_a_shared_word_names_only_what_its_own_rule_set_has(tmp_path, form, effect, message):
    (tmp_path / "mod.yaml").write_text(form.format(effect), encoding="utf-8")
    with pytest.raises(ContentError) as caught:
        load_content(tmp_path)
    assert message in str(caught.value)
