"""Write the seeded, synthetic samples in corpora/measure/."""

import csv
import sys
from collections.abc import Mapping
from itertools import combinations
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image, ImageDraw

GARDEN_STRUCTURE = """\
# Each column, and its parents.
temperature: [season]
rain: [season]
sprinkler: [temperature]
grass: [rain, sprinkler]
slugs: [grass]
"""


def write_table(path: Path, columns: Mapping[str, ArrayLike]) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
        csv.writer(file, lineterminator="\n").writerows([list(columns), *rows])


def parabola() -> dict[str, ArrayLike]:
    x = np.linspace(-3, 3, 40)
    y = 1.5 - 0.5 * x + 0.8 * x**2 + np.random.RandomState(42).normal(0, 1.2, 40)
    return {"x": x.round(9), "y": y.round(9)}


def harvest() -> dict[str, ArrayLike]:
    """Only rain and compost matter."""
    random = np.random.RandomState(1)
    ranges = {"rain": (300, 900), "slope": (0, 20), "compost": (0, 8), "altitude": (50, 400)}
    plots = {name: random.uniform(*limits, 60).round(1) for name, limits in ranges.items()}
    crop = 5 + 0.02 * plots["rain"] + 1.5 * plots["compost"] + random.normal(0, 2, 60)
    return {**plots, "harvest": crop.round(1)}


def villages() -> str:
    """Six villages of twenty houses, with many paths inside a village and few between."""
    random = np.random.RandomState(2)
    houses = [f"{village}{number}" for village in "abcdef" for number in range(1, 21)]
    paths = [
        f"{one} {other}\n"
        for one, other in combinations(houses, 2)
        if random.random() < (0.25 if one[0] == other[0] else 0.003)
    ]
    return "# Paths between the houses of six villages.\n" + "".join(paths)


def garden(days: int, seed: int) -> dict[str, ArrayLike]:
    """Drawn from GARDEN_STRUCTURE, with the postman unconnected."""
    random = np.random.RandomState(seed)
    summer = random.random(days) < 0.5
    temperature = random.normal(np.where(summer, 22, 8), 4).round(1)
    rain = random.random(days) < np.where(summer, 0.2, 0.6)
    sprinkler = random.random(days) < np.where(temperature > 22, 0.8, 0.1)
    wet = random.random(days) < np.where(rain | sprinkler, 0.95, 0.05)
    return {
        "season": np.where(summer, "summer", "winter"),
        "temperature": temperature,
        "rain": np.where(rain, "yes", "no"),
        "sprinkler": np.where(sprinkler, "on", "off"),
        "grass": np.where(wet, "wet", "dry"),
        "slugs": np.where(random.random(days) < np.where(wet, 0.7, 0.1), "many", "few"),
        "postman": random.choice(["early", "late"], days),
    }


def tile() -> dict[str, Image.Image]:
    """A shaded pentagon with noise and specks, its mask, and that mask three pixels off."""
    random = np.random.RandomState(3)
    outline = Image.new("L", (64, 64))
    ImageDraw.Draw(outline).polygon([(12, 14), (40, 8), (54, 30), (38, 54), (10, 46)], fill=255)
    mask = np.asarray(outline)
    y, x = np.mgrid[:64, :64]
    image = np.where(mask, 150 + x - y / 2, 70) + random.normal(0, 4, mask.shape)
    image[random.random(mask.shape) < 0.02] = 255
    arrays = {"tile": image.round(), "tile-mask": mask, "tile-shifted": np.roll(mask, 3, axis=1)}
    return {name: Image.fromarray(array.astype(np.uint8)) for name, array in arrays.items()}


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_table(folder / "parabola.csv", parabola())
    write_table(folder / "harvest.csv", harvest())
    write_table(folder / "garden.csv", garden(600, seed=4))
    write_table(folder / "garden-new.csv", garden(50, seed=5))
    (folder / "garden.yaml").write_text(GARDEN_STRUCTURE, encoding="utf-8")
    (folder / "villages.txt").write_text(villages(), encoding="utf-8")
    for name, picture in tile().items():
        picture.save(folder / f"{name}.png")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parents[1] / "corpora" / "measure")
