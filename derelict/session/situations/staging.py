"""Laying a situation of either rules out."""

from derelict.core.state import AnyState
from derelict.session.content import AnySituation, Content
from derelict.session.situations.crawl import staging as crawl
from derelict.session.situations.tactical import staging as tactical
from derelict.session.situations.tactical.definition import Situation


def stage(content: Content, situation: AnySituation, *, scripted: bool) -> AnyState:
    if isinstance(situation, Situation):
        return tactical.stage(content, situation, scripted=scripted)
    return crawl.stage(content, situation, scripted=scripted)
