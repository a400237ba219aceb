"""Every relative link and picture of the manual leads somewhere, and nothing in it is out of reach."""

import re
from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, ROOT, links_in, page_name, steps_of, tokens_of

LARGEST_PICTURE = 100_000
LARGEST_FILM = 3_000_000


def anchors_of(page):
    """As GitHub makes them from headings."""
    tokens = tokens_of(page)
    headings = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def targets_of(page):
    """Each relative link, with its file and its anchor."""
    for link in (link for token in tokens_of(page) for link in links_in(token)):
        parts = urlsplit(link)
        if not parts.scheme:
            path = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            yield link, path, unquote(parts.fragment)


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_resolve(page):
    def resolves(path, anchor):
        return path.exists() and (not anchor or path.suffix != ".md" or anchor in anchors_of(path))

    assert [link for link, path, anchor in targets_of(page) if not resolves(path, anchor)] == []


def test_every_page_and_picture_is_linked_from_another_page():
    linked = {path for page in PAGES for _, path, _ in targets_of(page) if path != page}
    files = [path for path in (ROOT / "docs").rglob("*") if path.suffix in (".md", ".png", ".gif")]
    assert [page_name(path) for path in files if path not in linked] == []


def test_pictures_are_small():
    drawn = [page.parent / step.file for page in PAGES for step in steps_of(page) if step.language == "picture"]
    assert max(path.stat().st_size for path in drawn) < LARGEST_PICTURE
    assert max(path.stat().st_size for path in (ROOT / "docs").rglob("*.gif")) < LARGEST_FILM
