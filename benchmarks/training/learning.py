"""A new network, and Adam's steps on one."""

import numpy as np

from bot.coach.networks.inputs import Floats
from bot.coach.networks.network import RESULTS, Network

RANKING = 6
"""How much the gaps between one roll's plays count, beside the cross-entropy."""


def untrained(sizes: tuple[int, int, int], rng: np.random.Generator) -> Network:
    parts = []
    for before, after in zip(sizes, (*sizes[1:], len(RESULTS)), strict=True):
        parts += [rng.normal(0, before**-0.5, (before, after)), np.full(after, 0.05)]
    return Network(*(part.astype(np.float32) for part in parts))


def gradients(network: Network, inputs: Floats, targets: Floats, plays: int = 1) -> list[Floats]:
    """In the order of the network's fields. Rows come in runs of `plays` of the same roll."""
    first, second, chances = network.layers(inputs)
    error = chances - targets
    if plays > 1:
        gaps = (error @ RESULTS).reshape(-1, plays)
        gaps = np.clip(gaps - gaps.mean(axis=1, keepdims=True), -0.05, 0.05).reshape(-1, 1)
        error += RANKING * gaps * chances * (RESULTS - (chances @ RESULTS)[:, None])
    # Subnormal floats are very slow.
    error = np.where(abs(error) > 1e-9, error / len(inputs), 0)
    middle = (error @ network.output_weights.T) * (second > 0)
    back = (middle @ network.second_weights.T) * (first > 0)
    steps = (inputs, back), (first, middle), (second, error)
    return [slope for given, blame in steps for slope in (given.T @ blame, blame.sum(axis=0))]


class Adam:
    def __init__(self, network: Network) -> None:
        self._network, self._steps = network, 0
        self._means, self._squares = ([np.zeros_like(part) for part in network] for _ in range(2))

    def step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        size = rate * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        parts = zip(self._network, slopes, self._means, self._squares, strict=True)
        for part, slope, mean, square in parts:
            # The tiny terms keep idle weights out of subnormal floats.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.001 * (slope * slope + 1e-14 - square)
            part -= size * mean / np.sqrt(square)
