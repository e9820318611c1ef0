"""Record a demonstration from the game as docs/images/demo.gif. It needs pillow, but no display.

python docs/tools/record_demo.py [NAME]
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.ui.demos.scene import DemoScene
from game.ui.screens import scene_for
from game.ui.shell import routes
from game.ui.shell.app import App

OUT = Path(__file__).resolve().parent.parent / "images" / "demo.gif"
WINDOW = (1280, 720)
FRAME_MS = 80
MS_A_WORD = 120


def photograph(app: App) -> Image.Image:
    return Image.frombytes("RGB", WINDOW, pygame.image.tobytes(app.display.surface, "RGB"))


def frames(app: App) -> Iterator[tuple[Image.Image, int]]:
    """Each frame with its time. A step's last one stays long enough to read the caption."""
    scene = app.scene
    assert isinstance(scene, DemoScene)
    for played in scene.steps:
        app.redraw()
        app.step(0)
        while scene.busy:
            yield photograph(app), FRAME_MS
            app.step(FRAME_MS / 1000)
        yield photograph(app), MS_A_WORD * len(played.step.caption.split())
        scene.step_on()


def shared_palette(images: list[Image.Image]) -> Image.Image:
    """With one palette and no dithering, a frame stores only what has moved."""
    samples = images[:: max(1, len(images) // 8)]
    strip = Image.new("RGB", (WINDOW[0], WINDOW[1] * len(samples)))
    for place, image in enumerate(samples):
        strip.paste(image, (0, place * WINDOW[1]))
    return strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)


def record(name: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HEADSDOWN_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        app = App(scene_for, routes.ToDemo(name), WINDOW)
        images, times = zip(*frames(app), strict=True)
        app.close()
    palette = shared_palette(list(images))
    first, *rest = (each.quantize(palette=palette, dither=Image.Dither.NONE) for each in images)
    first.save(OUT, save_all=True, append_images=rest, duration=list(times), loop=0, optimize=True)
    print(f"{OUT}: {OUT.stat().st_size / 1e6:.2f} MB, {sum(times) / 1000:.0f} s")


if __name__ == "__main__":
    record(sys.argv[1] if len(sys.argv) > 1 else "suppress-and-charge")
