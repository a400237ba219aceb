"""Stages that cannot be reached, and links that lead nowhere."""

from collections.abc import Iterator

from shiori.language.diagnostics import did_you_mean
from shiori.language.traits import Trait
from shiori.tools.check.reach import Reach
from shiori.tools.check.sources import GameDocument
from shiori.tools.check.suspicion import Suspicion


def _links_taken(reach: Reach, stage: Trait) -> Iterator[tuple[str | None, Trait, bool]]:
    """Each link that some `go` of the stage names, or None if there is no telling; who runs it; and whether that one
    asks which stage it is in, and so may know better."""
    for trait in reach.traits_from([stage]):
        sites = reach.sites(trait)
        knows_stage = any(site.reads("stage") for site in sites)
        for site in sites:
            for argument in site.arguments_of("go"):
                for text in site.texts(argument):
                    yield text.value if text else None, trait, knows_stage


def suspect_stages(reach: Reach, document: GameDocument, stages: list[Trait]) -> Iterator[Suspicion]:
    leads_to: dict[str, list[str]] = {}
    for stage in stages:
        links, taken = document.data.stages[stage.name].links, list(_links_taken(reach, stage))
        names = {link for link, _, _ in taken}
        missing = {link: trait for link, trait, knows in taken if link is not None and link not in links and not knows}
        for link, trait in sorted(missing.items(), key=lambda item: item[0]):
            who = "its schedule" if trait is stage else f"'{trait.name}'"
            message = f"the stage '{stage.name}' has no link '{link}', which {who} may follow"
            hint = did_you_mean(link, links, "add it to the stage's links")
            yield Suspicion(document.key_span("stages", stage.name), message, hint)
        leads_to[stage.name] = [target for link, target in links.items() if link in names or None in names]
        for link in links if None not in names else ():
            if link not in names:
                span = document.key_span("stages", stage.name, "links", link)
                yield Suspicion(span, f"nothing in '{stage.name}' follows the link '{link}'", f'go("{link}") would')

    reached = [stages[0].name]
    for name in reached:
        reached += [target for target in dict.fromkeys(leads_to[name]) if target not in reached]
    for name in leads_to:
        if name not in reached:
            hint = f"the game begins with '{reached[0]}', and goes on only along links"
            yield Suspicion(document.key_span("stages", name), f"the stage '{name}' cannot be reached", hint)
