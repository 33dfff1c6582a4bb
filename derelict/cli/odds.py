"""`derelict odds`."""

from fractions import Fraction

from derelict.cli.output import say, say_json, say_table
from derelict.crawl.combat import odds as contests


def odds(attack: int, defense: int, *, as_json: bool) -> None:
    hits, hits_back = contests.odds(attack, defense)
    if as_json:
        tables = {"hits": hits, "hits_back": hits_back}
        say_json(
            {
                name: {number: float(chance) for number, chance in table.items()}
                for name, table in tables.items()
            }
        )
        return
    say(f"Attacker scores: {_shown(1 - hits[0])}")
    say(f"Defender hits back (melee): {_shown(1 - hits_back[0])}\n")
    rows = [
        (number, _shown(hits.get(number)), _shown(hits_back.get(number)))
        for number in sorted(hits | hits_back)
    ]
    say_table(("Hits", "Attacker", "Defender (melee)"), rows)


def _shown(chance: Fraction | None) -> str:
    return f"{chance} ({float(chance):.1%})" if chance else "-"
