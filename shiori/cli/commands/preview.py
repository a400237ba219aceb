"""`shiori preview`."""

from shiori import UsageError
from shiori.cli.options import WorldOptions, with_world_options


@with_world_options
def preview(options: WorldOptions) -> None:
    """Watch the files, and show the same frame anew at each save.

    The window has a timeline, hit shapes, paths and an inspector, and shows its keys. --from-frame is the frame that
    it opens at, and --frames the length of a loop from there.
    """
    if options.record:
        raise UsageError("a preview changes its files and its past, so it cannot be recorded; use play --record")
    from shiori.cli.previewing import open_preview

    with open_preview(options) as opened:
        opened.run()
