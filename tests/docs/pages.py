"""The manual's pages, read into the steps that a reader would take."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").rglob("*.md"))]
_SUFFIXES = {"python": "py"}


@dataclass(frozen=True)
class Step:
    """A fenced block; or, with the language "copy" or "picture", a file to copy or a command that draws `file`."""

    language: str
    text: str
    line: int
    section: str
    file: str | None = None
    output: str = ""


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def tokens_of(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def links_in(token):
    """Where the links and images of one paragraph, cell or piece of HTML lead."""
    if token.type in ("html_block", "html_inline"):
        return re.findall(r'(?:href|src)="([^"]+)"', token.content)
    own = [token.attrs[name] for name in ("href", "src") if name in token.attrs]
    return own + [link for child in token.children or () for link in links_in(child)]


def _file_named(paragraph, language):
    names = re.findall(rf"`([\w-][\w/-]*\.{_SUFFIXES.get(language, language)})`", paragraph)
    return names[-1] if names else None


def steps_of(page):
    steps, section, paragraph, comment = [], "", "", ""
    tokens = tokens_of(page)
    for before, token in zip([None, *tokens], tokens, strict=False):
        line = token.map[0] + 1 if token.map else 0
        if token.type == "html_block":
            comment = token.content.strip().removeprefix("<!--").removesuffix("-->").strip()
        elif token.type == "inline":
            section = token.content if before.type == "heading_open" else section
            paragraph = token.content if before.type == "paragraph_open" else ""
            if comment.startswith("shiori render"):
                steps.append(Step("picture", comment, line, section, links_in(token)[0]))
            if "Copy these into your folder" in paragraph:
                steps += [Step("copy", link, line, section) for link in links_in(token)]
            comment = ""
        elif token.type == "fence":
            if token.info == "text" and before.type == "fence" and steps:
                steps[-1] = replace(steps[-1], output=token.content)
            elif not comment.startswith("not run"):
                steps.append(Step(token.info, token.content, line, section, _file_named(paragraph, token.info)))
            paragraph = comment = ""
    return steps
