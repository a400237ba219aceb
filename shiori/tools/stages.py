"""Which stage a tool flies when none is named, and for how long."""

from shiori.api import Game

_RANGE_SECONDS, _STAGE_SECONDS = 10, 300
_SHIP_SECONDS = 10  # in which a stage must bring out a ship, to count as more than a screen


def default_frames(game: Game) -> int:
    return (_RANGE_SECONDS if game.on_range else _STAGE_SECONDS) * game.frames_per_second


def has_ship(game: Game, stage: str) -> bool:
    world = game.start(stage=stage, on_print=lambda line: None)
    while world.frame < _SHIP_SECONDS * game.frames_per_second and len(world.stages) == 1:
        if world.state.sides[0].ship:
            return True
        world.step()
    return False


def first_flown_stage(game: Game) -> str:
    """The first with a ship, which passes over titles and menus. Failing that, the game's first."""
    return next((stage for stage in game.program.stages if has_ship(game, stage)), game.first_stage)
