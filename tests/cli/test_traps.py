"""Files as people write and save them, put through `derelict check`."""

import pytest

from derelict import load_content

pytestmark = pytest.mark.slow

CARD = "encounters:\n  x:\n    name: X\n"
RULE = CARD + "    rules:\n      r:\n        when: flipped\n        do:\n"
TILE = "tiles:\n  t:\n    shape: |\n"
NO_TOKENS = "encounters:\n" + "".join(
    f"  {key}: {{count: 0}}\n" for key, one in load_content().definitions.encounters.items() if one.count
)

MISTAKES = [
    (RULE.replace("when", "on") + "          - discard\n", "6:9", "Did you mean 'when'?"),
    (CARD + "    text: Warning: hot\n", "4:18", "in double quotes"),
    (CARD + "    text: Deck #4\n", "4:11", "'#' starts a comment"),
    (RULE + "          - gain: {honor:1}\n", "8:20", "'honor: 1'"),
    (RULE + "          - roll: {dice: 2d6}\n", "8:26", "Write the number alone: 2."),
    (RULE + "          - roll: {dice: d6}\n", "8:26", "Write a plain number."),
    (RULE + "          - gain:\n            honor: 1\n", "9:13", "'honor' is not indented under 'gain'"),
    ("encounters:\nx:\n  name: X\n", "2:1", "'x' is not indented under 'encounters'"),
    ("encounters:\n\tx:\n", "2:1", "not tabs"),
    (CARD.replace("  ", "\xa0\xa0"), "2:1", "non-breaking space"),
    (CARD.replace(": X", ":\xa0X") + "    count: 2\n", "3:5", "non-breaking space"),
    (f"```yaml\n{CARD}```\n", "1:1", "backticks"),
    ((CARD + "    text: café\n").encode("cp1252"), "4:14", "Windows-1252"),
    (CARD + "    cuont: 2\n", "4:5", "Did you mean 'count'?"),
    (CARD + "    name: Y\n", "4:5", "written twice"),
    (CARD + "    icon: candel\n", "4:11", "Did you mean 'candle'?"),
    (CARD + "    count: 999\n  y: {extends: x}\n", "4:12", "at most 200"),
    (RULE + "          - spawn: stalkr\n", "8:20", "Did you mean 'stalker'?"),
    (RULE.replace("flipped", "game_starts") + "          - hurt: the_model\n", "8:19", "has no value here"),
    ("options:\n  o:\n    name: O\n    patch: {encounters: {ambush: {icon: skul}}}", "4:41", "'skull'"),
    (TILE + "      +.#.+\n", "3:12", "several pieces"),
    (TILE + "      ...\n", "3:12", "no end"),
    (NO_TOKENS, "1:1", "nothing in it"),
]


@pytest.mark.parametrize(("text", "place", "cause"), MISTAKES, ids=[cause for _, _, cause in MISTAKES])
def test_a_mistake_is_told_once_with_its_place_its_cause_and_its_line(derelict, tmp_path, text, place, cause):
    mod = tmp_path / "mod.yml"
    mod.write_bytes(text if isinstance(text, bytes) else text.encode())
    status, out, err = derelict("check", mod)
    message, source = err.splitlines()
    assert (status, out) == (1, "") and source.strip()
    assert message.startswith(f"{mod}:{place}: ") and cause in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_folder_from_another_system_gives_the_values_meant(tmp_path, encoding):
    text = "Encounters:\r\n  Old-Café:\r\n    Name: No\r\n    Found-In: Room\r\n"
    (tmp_path / "Mod.YML").write_bytes(text.encode(encoding))
    (tmp_path / "empty.yaml").touch()
    for litter in ("mod.yaml~", "mod.yaml.bak", "._mod.yaml", "#mod.yaml#", "~$mod.yaml"):
        (tmp_path / litter).write_bytes(b"\0\xff[")
    card = load_content(tmp_path).definitions.encounters["old_café"]
    assert (card.name, card.found_in) == ("No", ("room",))


def test_a_folder_whose_only_file_was_saved_as_txt_gets_a_warning(derelict, tmp_path):
    (tmp_path / "mod.yaml.txt").write_text(CARD)
    status, _, err = derelict("check", tmp_path)
    assert status == 0 and "warning: no file in here" in err
