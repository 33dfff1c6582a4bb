"""The card of whatever is pointed at."""

from derelict.core import ENEMIES, Barrier
from derelict.crawl.definitions.statuses import Status
from derelict.crawl.previews import rules_in_play, status
from derelict.crawl.table import Model, Piece, Square, Token, View
from derelict.crawl.texts import rules_text, special_rules, status_text
from derelict.script import spaced
from derelict.ui.art import mod_art
from derelict.ui.art.palette import CONNECTION, HAZARD, OBJECTIVE, PSYCHIC, SECONDARY, THREAT
from derelict.ui.play.hud.contents import CardNote, InfoCard
from derelict.ui.play.looks import figure_of, side_colour


def card_of(view: View, piece: Piece) -> InfoCard:
    if isinstance(piece, Model):
        return _of_model(view, piece)
    if isinstance(piece, Square):
        key = view.hulk.section_at(piece.at).tile
        tile = view.rulebook.content.tiles[key]
        rules = rules_text(view.rulebook.content, tile, view, piece.id)
        return InfoCard("Section", tile.name or spaced(key).capitalize(), CONNECTION, "floor_plan", "", rules)
    facts = status.facts(view, piece)
    if isinstance(piece, Token) and piece.encounter:
        one = view.encounter(piece)
        kind = "Objective" if piece.objective else "Encounter"
        face = mod_art.card_subject(one.image, one.picture, one.icon)
        rules = rules_text(view.rulebook.content, one, view, piece.id)
        return InfoCard(kind, one.name, one.colour, face, one.text, [*rules, *facts])
    if isinstance(piece, Token):
        return InfoCard("Encounter", view.name_of(piece), PSYCHIC, "help", "", facts)
    if isinstance(piece, Barrier):
        icon = "door_sliding" if piece.kind == "door" else "wall"
        return InfoCard("Obstacle", view.name_of(piece), SECONDARY, icon, "", facts)
    return InfoCard("Contact", view.name_of(piece), THREAT, "radar", "", facts)


def _of_model(view: View, model: Model) -> InfoCard:
    content = view.rulebook.content
    unit = content.units[model.unit]
    own = rules_text(content, content.encounters[model.encounter], view, model.id) if model.encounter else []
    own += special_rules(content, unit, view, model.id)
    held = [one.status for one in rules_in_play.statuses_of(view, model)]
    given = _explained(view, model, held, is_held=True)
    own += _explained(
        view, model, [one for one in rules_in_play.statuses_given_by(view, model) if one not in held]
    )
    # A card that is too long loses its end, so what matters most comes first.
    rules = [*own, *given] if model.side == ENEMIES else [*given, *own]
    is_leader = model.side == ENEMIES and model.unit == view.rulebook.enemies.leader
    kind = "Enemy leader" if is_leader else "Enemy" if model.side == ENEMIES else unit.name
    lines, figure = [*status.facts(view, model), *rules], figure_of(view, model)
    return InfoCard(
        kind, model.name, side_colour(model.side), "", unit.text, lines, figure, _notes(view, model)
    )


def _explained(view: View, model: Model, statuses: list[Status], *, is_held: bool = False) -> list[str]:
    texts = (
        status_text(view.rulebook.content, one, view, model.id, hides_rounds=is_held) for one in statuses
    )
    return list(filter(None, texts))


def _notes(view: View, model: Model) -> list[CardNote]:
    coming = {one.label: None for one in rules_in_play.warnings(view) if one.origin == model.at}
    items = [view.encounter(token) for token in view.tokens.values() if token.holder == model.id]
    return [
        *(CardNote("alert", HAZARD, f"Preparing: {label}") for label in coming),
        *(
            CardNote(one.status.icon, one.status.colour, one.label)
            for one in rules_in_play.statuses_of(view, model)
        ),
        *(CardNote("access_point", PSYCHIC, line) for line in rules_in_play.aura_lines(view, model)),
        *(CardNote(item.icon, item.colour, f"Carries: {item.name}") for item in items if model.side < 0),
        *(
            CardNote("flash", OBJECTIVE, one.text)
            if one.is_ready
            else CardNote("timer_sand", SECONDARY, one.text)
            for one in rules_in_play.readiness(view, model)
            if one.label not in coming
        ),
    ]
