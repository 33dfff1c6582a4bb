"""The tactical rules, as the rest of the program sees them."""

import derelict.tactical.words  # noqa: F401  (this makes the words known to the schema)
from derelict.catalog import fold
from derelict.core import BadSetup, Seat, Setup
from derelict.script.rule_set import RuleSet
from derelict.tactical import ending, narration, reloading, reporting, secrets, starting, texts, turns
from derelict.tactical.definitions.content import Definitions
from derelict.tactical.previews import reactions
from derelict.tactical.previews.advance import Advance
from derelict.tactical.previews.status import blast_warning
from derelict.tactical.situations.definition import Situation
from derelict.tactical.situations.staging import stage
from derelict.tactical.story import StoryRules
from derelict.tactical.table import Rulebook, State, View, variant_paths
from derelict.tactical.table.values import seconds_allowed
from derelict.tactical.walks import typed_walk
from derelict.tactical.warnings import Warnings


def _without_squads_or_hulk(content: Definitions, setup: Setup) -> Setup:
    if any(fold(seat.squad) != Seat().squad for seat in setup.seats):
        raise BadSetup(f"The mission '{setup.scenario}' has marines of its own, so it takes no squad.")
    if setup.hulk != Setup().hulk:
        raise BadSetup(f"The mission '{setup.scenario}' has a map of its own, so it takes no hulk.")
    return setup


RULE_SET = RuleSet[State, View, Rulebook, Definitions, Situation](
    name=Rulebook.rules,
    title="tactical",
    path=("tactical",),
    scenario_kind="missions",
    has_brood_seat=True,
    state=State,
    situation=Situation,
    warnings=Warnings,
    rulebook=Rulebook,
    variant_paths=variant_paths,
    with_defaults=_without_squads_or_hulk,
    set_up=starting.set_up,
    stage=stage,
    question=turns.question,
    play=turns.play,
    view_of_seat=secrets.view_of_seat,
    screen_view=secrets.screen_view,
    public_question=lambda view, question: secrets.public_question(secrets.public_view(view), question),
    progress=ending.progress,
    honor=ending.honor,
    kills=lambda view: view.kills,
    seconds_allowed=seconds_allowed,
    ids_in_play=reloading.ids_in_play,
    refit=reloading.refit,
    narrate=narration.narrate,
    card_text=texts.rules_text,
    text_report=reporting,
    story=StoryRules(),
    advance=Advance,
    explain=reactions.explain,
    typed_walk=typed_walk,
    order_warning=blast_warning,
)
