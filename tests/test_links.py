import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_of(target))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_to_a_file_and_a_heading(page):
    links = set(re.findall(r"\]\((?!https?:)(.*?)\)", prose_of(page)))
    assert [link for link in sorted(links) if not leads_somewhere(page, link)] == []


def test_every_file_and_folder_that_the_architecture_names_is_there():
    tree = [
        f"/{path.relative_to(ROOT).as_posix()}/"
        for top in ("derelict", "tests", "content", "tiles", ".ci")
        for path in (ROOT / top).rglob("*")
    ]
    quoted = re.findall(r"`([\w./]+)`", prose_of(ROOT / "docs" / "architecture.md"))
    named = [name.strip("/") for name in quoted if "/" in name or name.endswith(".py")]
    assert named
    assert [name for name in named if not any(f"/{name}/" in path for path in tree)] == []
