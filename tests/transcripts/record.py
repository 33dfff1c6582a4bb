"""Whole games as text, which pin how the rules and the bots play. To record them again, run from the root:

python -m tests.transcripts.record

A few are kept in full, so that a change shows as a diff that can be read. `digests.txt` has a line for each.
"""

import hashlib
import io
from contextlib import redirect_stdout
from pathlib import Path

from derelict.cli.commands import app

FOLDER = Path(__file__).parent
DIGESTS = FOLDER / "digests.txt"
IN_FULL = {
    "recon": "--scenario recon --seed 1",
    "escape_random": "--scenario escape --bot random --enemies cult --option wall_breach --seed 2",
    "break_out": "--scenario break_out --seed 3",
    "flight_log_random": "--scenario the_flight_log --bot random --option action_cards --seed 4",
}
GAMES = IN_FULL | {
    "tutorial": "--scenario tutorial --seed 5",
    "recon_deep": "--scenario recon --players 2 --option deep_hulk --enemies swarm --seed 6",
    "rescue": "--scenario rescue --squad bulwark --option darkness --seed 7",
    "recovery": "--scenario recovery --squad scout --difficulty easy --seed 8",
    "patricide": "--scenario patricide --players 3 --option passing_play --seed 9",
    "genocide": "--scenario genocide --enemies cult --seed 10",
    "breakthrough": "--scenario breakthrough --players 4 --option squads_of_three --seed 11",
    "survival": "--scenario survival --option jamming_signal --seed 12",
    "toxin": "--scenario toxin --players 2 --option separated --seed 13",
    "unconscious": "--scenario unconscious --difficulty hard --seed 14",
    "treasure_hunt": "--scenario treasure_hunt --option wall_breach --seed 15",
    "self_destruct": "--scenario self_destruct --seed 16",
    "no_escape_random": "--scenario no_escape --bot random --players 2 --option deep_hulk --seed 17",
    "perimeter_random": "--scenario secure_the_perimeter --bot random --players 3 --seed 18",
    "core_random": "--scenario escape_from_the_core --bot random --players 4 --option darkness --seed 19",
    "survival_random": "--scenario survival --bot random --players 4 --enemies swarm --seed 20",
    "nest": "--scenario burn_the_nest --option command_units --seed 21",
    "delaying_action": "--scenario delaying_action --players 2 --option mixed_brood --enemies cult --seed 22",
    "lifts": "--scenario hold_the_lifts --option action_cards --seed 23",
    "tyrant": "--scenario hunt_the_tyrant --players 3 --difficulty easy --seed 24",
    "generated": "--scenario generated_hulk --option charging_brood --seed 25",
    "valves": "--scenario the_coolant_valves --players 4 --seed 26",
    "walls_random": "--scenario in_the_walls --bot random --players 2 --option action_cards --seed 27",
    "congregation_random": "--scenario the_congregation --bot random --players 3 --seed 28",
    "generated_random": "--scenario generated_hulk --bot random --players 4 --option command_units --seed 29",
    "nest_random": "--scenario burn_the_nest --bot random --option mixed_brood --enemies swarm --seed 30",
}
"""The options that `derelict simulate --show` is given for each game."""


def transcript(name):
    with redirect_stdout(io.StringIO()) as out:
        app(["simulate", "--show", *GAMES[name].split()], standalone_mode=False)
    return f"$ derelict simulate --show {GAMES[name]}\n{out.getvalue()}"


def digest_line(name, text):
    ending = next(line for line in reversed(text.splitlines()) if " in round " in line)
    return (
        f"{name}: {ending} {len(text.splitlines())} lines, {hashlib.sha256(text.encode()).hexdigest()[:16]}"
    )


def main():
    texts = {name: transcript(name) for name in GAMES}
    for name in IN_FULL:
        (FOLDER / f"{name}.txt").write_text(texts[name], encoding="utf-8", newline="\n")
    lines = [f"{digest_line(name, text)}\n" for name, text in texts.items()]
    DIGESTS.write_text("".join(lines), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
