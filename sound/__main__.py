"""Write every effect and tune to the folder of the library or game that uses it."""

from pathlib import Path

from sound import duel, effects, files, outpost, pantry, sequencer, starfall

ROOT = Path(__file__).resolve().parent.parent
EFFECTS = {
    "traits/sound": effects.EFFECTS,
    "games/duel/sound": duel.EFFECTS,
    "games/outpost/sound": outpost.EFFECTS,
    "games/pantry/sound": pantry.EFFECTS,
}
TUNES = {
    "games/starfall/sound": starfall.TUNES,
    "games/duel/sound": duel.TUNES,
    "games/outpost/sound": outpost.TUNES,
    "games/pantry/sound": pantry.TUNES,
}


def save(name: str, data: bytes) -> None:
    path = ROOT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    print(f"{name}  {len(data) / 1000:.0f} kB")


def main() -> None:
    for folder, group in EFFECTS.items():
        for effect in group:
            save(f"{folder}/{effect.__name__}.wav", files.wav(effects.render(effect)))
    for folder, modules in TUNES.items():
        for module in modules:
            name = module.__name__.rpartition(".")[2]
            save(f"{folder}/{name}.ogg", files.ogg(sequencer.render(module.TUNE)))


if __name__ == "__main__":
    main()
