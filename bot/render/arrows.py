"""Plays as arrows over a finished board."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.render import geometry
from bot.render.geometry import Box
from bot.render.text import text_mask
from bot.render.theme import Colour, Theme
from engine.position import BAR, OFF, Step, borne_off
from engine.snapshot import Snapshot

Point = tuple[float, float]
_MAX_STEPS = 4
_SCALE = 3
_SHAFT, _OUTLINE = 12, 3.5
_HEAD_LENGTH, _HEAD_REACH = 34, 19
_DASH, _DASH_GAP = 20, 15
_PACE = 2.5
"""Pixels between the points of a path."""
_APART = 15
"""How far each play stands aside when both are drawn."""


class Arrow(NamedTuple):
    start: Point
    end: Point
    hit: bool


def arrows(snapshot: Snapshot, steps: Sequence[Step], viewer: int, mirrored: bool) -> list[Arrow]:
    """From the top checker to the place it takes, with the stacks as earlier steps left them."""
    if len(steps) > _MAX_STEPS:
        raise ValueError(f"A play has at most {_MAX_STEPS} steps.")
    near = snapshot.on_roll == viewer
    side = snapshot.side(snapshot.on_roll)
    counts = [borne_off(side), *side]

    def place(point: int, nth: int) -> Point:
        if point == OFF:
            box = geometry.tray_checker(near, nth)
        elif point == BAR:
            box = geometry.bar_checker(near, nth)
        else:
            box = geometry.checker(point if near else 25 - point, nth)
        return (box.mirrored() if mirrored else box).centre

    def room(point: int) -> int:
        return geometry.BAR_STACK if point == BAR else geometry.STACK

    found = []
    # Furthest back first, so that a checker arrives on a point before it goes on from there.
    ordered = sorted(steps, key=lambda step: (-step.start, step.end))
    for nth, step in enumerate(ordered):
        if not OFF <= step.end < step.start <= BAR or not counts[step.start]:
            raise ValueError(f"The player on roll has no checker that can move {step}.")
        counts[step.start] -= 1
        gone = sum(earlier.start == step.start for earlier in ordered[:nth])
        # A stack taller than its room shows fewer checkers, and those are the ones to leave.
        leaving = min(counts[step.start], room(step.start) - 1 - gone)
        if step.end == OFF:
            landing = min(counts[OFF] + sum(s.end == OFF for s in ordered[:nth]), 14)
        else:
            to_come = sum(later.end == step.end for later in ordered[nth + 1 :])
            landing = min(counts[step.end], room(step.end) - 1 - to_come)
        counts[step.end] += 1
        found.append(Arrow(place(step.start, leaving), place(step.end, landing), step.hit))
    return found


def overlay(
    theme: Theme, best: Sequence[Arrow], played: Sequence[Arrow]
) -> list[tuple[Box, Image.Image]]:
    """RGBA sprites and their places, lowest first."""
    aside = _APART if best and played else 0
    return [
        *(_sprite(theme, _path(arrow, -aside), True, arrow.hit) for arrow in played),
        *(_sprite(theme, _path(arrow, aside), False, arrow.hit) for arrow in best),
    ]


def legend(theme: Theme, size: tuple[int, int]) -> Image.Image:
    """Which arrow is which, on one line."""
    width, height = size
    key = Image.new("RGBA", size)
    ImageDraw.Draw(key).rounded_rectangle((0, 0, width - 1, height - 1), 10, theme.shadow)
    for left, word, dashed in ((10, "Best", False), (180, "Played", True)):
        length = 90 if dashed else 70
        path = [(left + n * _PACE, height / 2) for n in range(int(length / _PACE) + 1)]
        box, sprite = _sprite(theme, path, dashed, hit=False)
        key.paste(sprite, box[:2], sprite)
        mask = text_mask(word, 30)
        key.paste(_ink(theme, dashed), (left + length + 10, (height - mask.height) // 2), mask)
    return key


def _ink(theme: Theme, dashed: bool) -> Colour:
    return theme.played if dashed else theme.best


def _path(arrow: Arrow, aside: float) -> list[Point]:
    """Evenly spaced points on a curve that bows towards the middle, clear of the stacks."""
    (x0, y0), (x1, y1) = arrow.start, arrow.end
    length = math.dist(arrow.start, arrow.end)
    nx, ny = (y0 - y1) / length, (x1 - x0) / length
    if ny * (geometry.BAR.centre[1] - (y0 + y1) / 2) < 0:
        nx, ny = -nx, -ny
    bow = min(0.2 * length, 60) * abs(ny) + aside / 2
    cx, cy = (x0 + x1) / 2 + nx * bow, (y0 + y1) / 2 + ny * bow
    path: list[Point] = []
    samples = 4 * round(length)
    for t in (n / samples for n in range(samples + 1)):
        a, b, c = (1 - t) ** 2, 2 * t * (1 - t), t**2
        point = a * x0 + b * cx + c * x1 + nx * aside, a * y0 + b * cy + c * y1 + ny * aside
        if not path or math.dist(point, path[-1]) >= _PACE:
            path.append(point)
    return path


def _sprite(theme: Theme, path: list[Point], dashed: bool, hit: bool) -> tuple[Box, Image.Image]:
    xs, ys = [round(x) for x, _ in path], [round(y) for _, y in path]
    box = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).grown(32)
    image = Image.new("RGBA", (box.width * _SCALE, box.height * _SCALE))
    draw = ImageDraw.Draw(image)
    points = [((x - box.left) * _SCALE, (y - box.top) * _SCALE) for x, y in path]

    def disc(centre: Point, radius: float, colour: Colour) -> None:
        (x, y), r = centre, radius * _SCALE
        draw.ellipse((x - r, y - r, x + r, y + r), colour)

    neck = len(points) - 1 - round(_HEAD_LENGTH / _PACE)
    (x, y), tip = points[neck], points[-1]
    dx, dy = (
        (end - start) * _HEAD_REACH / _HEAD_LENGTH for start, end in ((x, tip[0]), (y, tip[1]))
    )
    head = [tip, (x - dy, y + dx), (x + dy, y - dx)]
    ink = _ink(theme, dashed)
    if hit:
        rays = [(n * math.pi / 8, (13 if n % 2 else 25) * _SCALE) for n in range(16)]
        burst = [(tip[0] + r * math.cos(angle), tip[1] + r * math.sin(angle)) for angle, r in rays]
        draw.polygon(burst, ink, theme.shadow, 2 * _SCALE)
    # The outline runs unbroken, so that the dashes show on any ground.
    for point in points[: neck + 1]:
        disc(point, _SHAFT / 2 + _OUTLINE, theme.shadow)
    draw.line([*head, *head[:2]], theme.shadow, round(2 * _OUTLINE * _SCALE), "curve")
    for nth, (one, other) in enumerate(pairwise(points[: neck + 2])):
        if not dashed:
            disc(one, _SHAFT / 2, ink)
        elif (neck - nth) * _PACE % (_DASH + _DASH_GAP) >= _DASH_GAP:
            after = (
                points[nth + 2]
                if (neck - nth - 1) * _PACE % (_DASH + _DASH_GAP) >= _DASH_GAP
                else other
            )
            draw.line([one, after], ink, _SHAFT * _SCALE)
    draw.polygon(head, ink)
    return box, image.reduce(_SCALE)
