#!/usr/bin/env python3
"""Draws dusk.png: slow gradients, hard edges and fine ripples, which each tax an encoder."""

from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

Field = NDArray[np.float64]

WIDTH, HEIGHT = 768, 512
SHORE = 340  # The row where the lake begins.
SUN_X, SUN_Y, SUN_RADIUS = 500, 178, 34
SKY = ((22, 26, 74), (84, 52, 122), (216, 92, 112), (255, 176, 104), (255, 214, 150))
# From far to near: mean row of the crest, its swing, and the colour.
RIDGES = ((218, 46, (168, 84, 128)), (252, 44, (108, 58, 116)), (286, 34, (58, 40, 92)),
          (320, 16, (24, 24, 56)))


def blend(under: Field, over: ArrayLike, cover: Field) -> Field:
    return under + (np.asarray(over) - under) * np.clip(cover, 0, 1)[..., None]


def crest(random: np.random.Generator) -> Field:
    """A jagged line between about -1 and 1: each octave has twice the knots and half the swing."""
    line = np.zeros(WIDTH)
    for octave in range(7):
        knots = random.uniform(-1, 1, 6 << octave)
        line += np.interp(np.arange(WIDTH), np.linspace(0, WIDTH, len(knots)), knots) / 2**octave
    return line


def draw_land(random: np.random.Generator) -> Field:
    y, x = np.mgrid[:SHORE, :WIDTH].astype(float)
    stops = np.linspace(0, 270, len(SKY))
    land = np.dstack([np.interp(y, stops, channel) for channel in zip(*SKY)])
    stars = (random.random(y.shape) < 0.0015) * random.random(y.shape)
    land = blend(land, (255, 255, 240), stars * (1 - y / 130))
    from_sun = np.hypot(x - SUN_X, y - SUN_Y)
    land = blend(land, (255, 206, 140), np.exp(-from_sun / 70))
    land = blend(land, (255, 246, 214), SUN_RADIUS - from_sun)
    for row, swing, color in RIDGES:
        depth = y - row - swing * crest(random)
        misty = blend(np.full_like(land, color), (232, 130, 130), (y - row) / 300)
        land = blend(land, misty, depth)
    return land


def draw_lake(land: Field) -> Field:
    y, x = np.mgrid[:HEIGHT - SHORE, :WIDTH].astype(float)
    ripple = np.sin(60 * np.log1p(y / 30) + 1.5 * np.sin(x / 47 + y / 9)) * y / 28
    rows = np.clip(SHORE - 1 - 1.35 * y + ripple, 0, SHORE - 1).astype(int)
    columns = np.clip(x + 1.5 * ripple, 0, WIDTH - 1).astype(int)
    return blend(land[rows, columns], (20, 34, 84), 0.15 + y / 500)


def main() -> None:
    land = draw_land(np.random.default_rng(7))
    pixels = np.rint(np.vstack([land, draw_lake(land)])).astype(np.uint8)
    Image.fromarray(pixels).save(Path(__file__).with_name("dusk.png"), optimize=True)


if __name__ == "__main__":
    main()
