"""Cheap tricks that must not beat good play. Each is the tactician with one habit forced on it."""

from derelict.bots.crawl import CrawlBot
from derelict.bots.crawl.analysis import Analysis
from derelict.bots.crawl.distance_maps import DistanceMaps
from derelict.bots.crawl.reading import Reading
from derelict.core.orders import Action, Leave, Use
from derelict.crawl import tile_advice
from derelict.crawl.exploring.placing import connections_after, leaves_room
from derelict.crawl.table.orders import Move

CAMPS_UNTIL = 8
WAITS_UNTIL = 30
QUESTIONS_OF_MOVING = ("turn", "command", "move_on")


class Trick:
    def __init__(self, seed):
        self.seed = seed
        self.tactician = CrawlBot(seed)

    def choose(self, question, view):
        orders = self.allowed(question, view) or question.orders
        default = question.default if question.default in orders else None
        return self.tactician.choose(question._replace(orders=orders, default=default), view)

    def allowed(self, question, view):
        raise NotImplementedError

    def analysis(self, question, view):
        return Analysis(Reading(view), question.player, self.seed, DistanceMaps(view))


class Camper(Trick):
    """Nobody moves for the first rounds, or for as long as the goal will come to him."""

    def allowed(self, question, view):
        if question.kind not in QUESTIONS_OF_MOVING or view.round >= WAITS_UNTIL:
            return question.orders
        work = self.analysis(question, view).mission.work
        if view.round > CAMPS_UNTIL and not (work and all(task.kind == "hold" for task in work)):
            return question.orders
        return [order for order in question.orders if not isinstance(order, Move)]


class Rusher(Trick):
    """Whoever can get nearer to his task goes as far as he can, and only those who cannot will fight."""

    def allowed(self, question, view):
        if question.kind not in QUESTIONS_OF_MOVING:
            return question.orders
        analysis, dashes = self.analysis(question, view), {}
        for order in question.orders:
            if isinstance(order, Move):
                model = view.models[order.model]
                distances = analysis.route(model).distances
                if distances[order.to] < distances[dashes[model.id].to if model.id in dashes else model.at]:
                    dashes[model.id] = order
        return [
            order
            for order in question.orders
            if isinstance(order, Use | Leave)
            or not isinstance(order, Action)
            or (order == dashes[order.model] if order.model in dashes else not isinstance(order, Move))
        ]


class Sealer(Trick):
    """Every tile is laid to close the hulk, or else toward the edge."""

    def allowed(self, question, view):
        if question.kind != "place" or question.about.end.square not in view.hulk.floor:
            return question.orders

        def openness(order):
            ends = connections_after(view, order.shapes)
            is_open = leaves_room(view, question.about.end, order.shapes)
            return is_open, len(ends), sum(view.table.inset(end.outside) for end in ends)

        return [min(tile_advice.ranked(view, question), key=openness)]


TRICKS = {"camping": Camper, "rushing": Rusher, "sealing": Sealer}
