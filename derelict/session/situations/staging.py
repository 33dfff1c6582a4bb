"""Laying a situation of either rules out."""

from derelict.core.state import BaseState
from derelict.crawl.situations import staging as crawl
from derelict.session.content import AnySituation, Content
from derelict.tactical.situations import staging as tactical
from derelict.tactical.situations.definition import Situation


def stage(content: Content, situation: AnySituation, *, scripted: bool) -> BaseState:
    if isinstance(situation, Situation):
        return tactical.stage(content, situation, scripted=scripted)
    return crawl.stage(content, situation, scripted=scripted)
