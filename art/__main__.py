"""Write every picture to the folder of the library, game or page that uses it."""

from pathlib import Path

from art import bullets, duel, effects, font, gallery, items, kinds, lasers, outpost, pantry, starfall

ROOT = Path(__file__).resolve().parent.parent
FOLDERS = {
    "traits/art": (kinds, font, bullets, lasers, items, effects),
    "games/starfall/art": starfall.MODULES,
    "games/duel/art": duel.MODULES,
    "games/outpost/art": outpost.MODULES,
    "games/pantry/art": pantry.MODULES,
    "docs/images": (gallery,),
}


def main() -> None:
    for folder, modules in FOLDERS.items():
        (ROOT / folder).mkdir(parents=True, exist_ok=True)
        for module in modules:
            for name, picture in module.pictures().items():
                picture.save(ROOT / folder / f"{name}.png", optimize=True)
                print(f"{folder}/{name}.png  {picture.width}x{picture.height}")


if __name__ == "__main__":
    main()
