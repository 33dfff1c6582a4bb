from derelict.crawl.previews.walks import far_ends
from tests.crawl.previews.staging import at, staged


def test_a_marine_whom_the_hulk_has_not_reached_has_no_far_ends():
    view = staged("A...").view()
    assert far_ends(view, view.models["A"]._replace(at=at(20, 20)), set()) == []
