"""`shiori analyze`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Option

import shiori
from shiori import ContentError, UsageError
from shiori.cli.console import say, tell
from shiori.cli.failures import CommandError, ending_at_interrupt
from shiori.cli.json_text import to_json
from shiori.cli.options import AsJson, Extensions, Source, Trait, WorldOptions
from shiori.cli.runner import Runner
from shiori.replays.runs import start_of
from shiori.tools.stages import default_frames, first_flown_stage

if TYPE_CHECKING:
    from shiori.tools.analyze import Case

_MOST_SEEDS = 1000
_MOST_FRAMES = 1_000_000  # every frame's keys and place are kept


def _ranks(texts: list[str], options: WorldOptions) -> list[WorldOptions]:
    """The options for each."""
    if texts and "rank" in options.globals():
        raise UsageError("give either --rank or --set rank, not both")
    try:
        ranks = dict.fromkeys(float(part) for text in texts for part in text.split(","))
        if not all(0 <= rank <= 1 for rank in ranks):
            raise ValueError
    except ValueError:
        raise UsageError(f"--rank takes numbers from 0 to 1, as in 0,0.5,1, and not {','.join(texts)!r}") from None
    return [replace(options, settings=[*(options.settings or ()), f"rank={rank!r}"]) for rank in ranks] or [options]


def _cases(options: WorldOptions, ranked: list[WorldOptions], seeds: range, bot: str, tries: int) -> "list[Case]":
    game = shiori.load(options.source, trait=options.trait, copies=options.copies)
    with ending_at_interrupt():
        from shiori.bots import load_bot
        from shiori.tools.analyze import Case

        is_at_bookmark = options.from_frame and not options.from_frame.isdecimal()  # which knows its own stage
        stage = options.stage or (None if is_at_bookmark else first_flown_stage(game))
        game.start(stage=stage, fixed_random=options.fixed_random, on_print=lambda line: None)
    load_bot(bot)
    cases = []
    for each, seed in product(ranked, seeds):
        if options.from_frame:
            runner = Runner(game, replace(each, seed=seed, stage=stage))
            start = runner.run.start.model_copy(update={"stage": runner.world.stages[0]})
        else:
            start = start_of(game, each.globals(), seed=seed, stage=stage, fixed_random=options.fixed_random)
        cases.append(Case(game, start, options.frames or default_frames(game), bot, tries))
    return cases


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task, furthest = bar.add_task("Analysing", total=1), 0.0

        def show(share: float) -> None:
            nonlocal furthest
            furthest = max(furthest, share)  # a search goes back, but the bar does not
            bar.update(task, completed=furthest)

        yield show


def analyze(
    source: Source,
    output: Annotated[
        Path | None,
        Option("--output", "-o", metavar="FILE", help="The .html report; replays go beside it. Default: a new file."),
    ] = None,
    frames: Annotated[
        int | None,
        Option(min=1, max=_MOST_FRAMES, metavar="N", help="Default: 10 seconds, or a stage's length up to 5 minutes."),
    ] = None,
    seed: Annotated[int, Option(metavar="N", help="The first seed.")] = 0,
    seeds: Annotated[int, Option(min=1, max=_MOST_SEEDS, metavar="N", help="How many seeds.")] = 1,
    ranks: Annotated[
        list[str] | None, Option("--rank", "--ranks", metavar="V,V", help="Ranks, each with every seed: 0,0.5,1.")
    ] = None,
    settings: Annotated[list[str] | None, Option("--set", metavar="NAME=VALUE", help="Set a global.")] = None,
    stage: Annotated[str | None, Option(metavar="NAME", help="Default: the first stage with a ship.")] = None,
    from_frame: Annotated[
        str | None, Option(metavar="N", help="Leave out what is before this frame or bookmark.")
    ] = None,
    trait: Trait = None,
    extensions: Extensions = None,
    copies: Annotated[int, Option(metavar="N", help="On the range: this many first objects.")] = 1,
    fixed_random: Annotated[float | None, Option(metavar="V", help="Fix every random draw, 0 <= V < 1.")] = None,
    bot: Annotated[str, Option(metavar="NAME", help="Who looks for a route: a bot or a .py file.")] = "planner",
    tries: Annotated[int, Option(min=1, metavar="N", help="Give up after N tries that get no further.")] = 8,
    jobs: Annotated[int | None, Option(min=1, metavar="N", help="Processes. Default: one for each core.")] = None,
    as_json: AsJson = False,
) -> None:
    """Find out whether a pattern or stage can be dodged, where it is safe and when it is hardest."""
    options = WorldOptions(
        source,
        frames=frames,
        settings=settings,
        stage=stage,
        trait=trait,
        copies=copies,
        fixed_random=fixed_random,
        from_frame=from_frame,
    )
    ranked = _ranks(ranks or [], options)
    with ending_at_interrupt():
        from shiori.cli import reports
        from shiori.tools.analyze import WorkerError, analyze_cases, sentences
    if output:
        reports.require_replaceable(output)
    cases = _cases(options, ranked, range(seed, seed + seeds), bot, tries)
    try:
        with _progress_bar() as progress:
            findings = analyze_cases(cases, jobs, progress)
    except WorkerError as error:
        raise CommandError(str(error)) from None
    except ContentError as fault:
        for note in getattr(fault, "__notes__", ()):
            tell(f"note: {note}")
        raise
    report, replays = reports.write(output, source, cases, findings)

    if as_json:
        found = [each.as_json() | {"replay": str(replay)} for each, replay in zip(findings, replays, strict=True)]
        subject = {"title": cases[0].game.title, "stage": cases[0].start.stage}
        say(to_json(subject | {"report": str(report), "cases": found}))
        return
    say(sentences.subject(cases[0]))
    for case, each, replay in zip(cases, findings, replays, strict=True):
        say(f"{case.name}: {each.verdict}")
        say(f"  route       {sentences.route(each)}")
        say(f"  safe spots  {sentences.safe_spots(each)}")
        say(f"  hardest     {sentences.hardest(each)}")
        say(f"  replay      {replay}")
    say(f"report: {report}")
