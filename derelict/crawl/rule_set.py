"""The Derelict rules, as the rest of the program sees them."""

import derelict.crawl.words  # noqa: F401  (this makes the words known to the schema)
from derelict.catalog import Schema
from derelict.core import BadSetup, Event, Order, Seat, Setup, square_name
from derelict.crawl import (
    beside_encounter,
    ending,
    narration,
    reloading,
    reporting,
    starting,
    texts,
    tile_advice,
    turns,
)
from derelict.crawl.combat import risks
from derelict.crawl.definitions.content import Definitions
from derelict.crawl.definitions.encounters import Encounter
from derelict.crawl.definitions.forces import Doctrine, Unit
from derelict.crawl.definitions.scenarios import Variant
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.definitions.tiles import Tile
from derelict.crawl.previews import questions
from derelict.crawl.previews.advance import Advance
from derelict.crawl.situations.definition import Situation
from derelict.crawl.situations.staging import stage
from derelict.crawl.story import StoryRules
from derelict.crawl.table import Rulebook, State, View, variant_paths
from derelict.crawl.table.events import TokenFlipped
from derelict.crawl.table.orders import Place, Seal
from derelict.crawl.warnings import Warnings
from derelict.script.rule_set import RuleSet, known_id


def _with_defaults(content: Definitions, setup: Setup) -> Setup:
    return setup._replace(seats=tuple(_filled_in(content, seat) for seat in setup.seats))


def _filled_in(content: Definitions, seat: Seat) -> Seat:
    key = known_id("squad", seat.squad, content.squads)
    squad = content.squads[key]
    if seat.models and not squad.allows(seat.models):
        raise BadSetup(f"The squad '{key}' cannot be made of: {', '.join(seat.models)}.")
    doctrine = known_id("doctrine", seat.doctrine, content.doctrines) if seat.doctrine else squad.doctrine
    return seat._replace(squad=key, models=seat.models or squad.models, doctrine=doctrine)


def _encounter_found(event: Event) -> str | None:
    return event.token.encounter if type(event) is TokenFlipped and not event.token.objective else None


def _tiles_and_rooms(state: State) -> tuple[int, int]:
    has_core = state.rulebook.scenario.setup.start == "core"
    return state.tiles_laid, sum(section.kind == "room" for section in state.hulk.sections[has_core:])


def _card_text(content: Definitions, definition: Schema) -> list[str]:
    if isinstance(definition, Encounter | Unit | Status | Tile | Doctrine | Variant):
        return texts.rules_text(content, definition)
    return []


def _order_note(order: Order) -> str:
    if not isinstance(order, Place | Seal):
        return ""
    return (
        f"covers {' '.join(square_name(at) for shape in order.shapes for at in shape.squares) or 'nothing'}"
    )


RULE_SET = RuleSet[State, View, Rulebook, Definitions, Situation](
    name=Rulebook.rules,
    title="Derelict",
    path=(),
    scenario_kind="scenarios",
    has_hulks=True,
    state=State,
    situation=Situation,
    warnings=Warnings,
    rulebook=Rulebook,
    variant_paths=variant_paths,
    with_defaults=_with_defaults,
    set_up=starting.set_up,
    stage=stage,
    beside_encounter=beside_encounter.set_up,
    question=turns.question,
    play=turns.play,
    progress=ending.progress,
    honor=ending.honor,
    usual_answer=tile_advice.usual_answer,
    advance=Advance,
    explain=questions.explain,
    plain_answer=questions.plain_answer,
    encounter_found=_encounter_found,
    tiles_and_rooms=_tiles_and_rooms,
    ids_in_play=reloading.ids_in_play,
    refit=reloading.refit,
    narrate=narration.narrate,
    card_text=_card_text,
    text_report=reporting,
    story=StoryRules(),
    order_note=_order_note,
    order_warning=risks.warning,
)
