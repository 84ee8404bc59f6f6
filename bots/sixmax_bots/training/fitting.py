"""Fits the network to lessons, by Adam."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from sixmax_bots.strategy.common.numeric import Vector, softmax
from sixmax_bots.strategy.holdem.network import ACTIONS, HAND_FEATURES, SPOT_FEATURES, Network
from sixmax_bots.training.samples import Sample

_WIDTHS = (HAND_FEATURES, 128, 96, 64, 2 * ACTIONS - 1)
_SPOTS, _HANDS = 128, 6  # In a batch, and of each of those.
_RATE, _DECAY = 3e-3, 0.03
_VALUE_WEIGHT, _OUTLIER = 25.0, 0.05


def fit(lessons: Sample, rng: Generator, steps: int) -> Network:
    """`lessons` has a row for each decision in each field."""
    weights = [rng.normal(0, 0.15, (SPOT_FEATURES, _WIDTHS[1]))]
    for before, after in pairwise(_WIDTHS):
        weights += [rng.normal(0, before**-0.5, (before, after)), np.zeros(after)]
    net = Network([each.astype(np.float32) for each in weights])
    means, squares = ([np.zeros_like(each) for each in net.weights] for _ in range(2))
    # Each street is studied as much as the others, however few of its spots were solved.
    streets = lessons.spot[:, :3].astype(np.float64)
    odds = (streets @ (1 / streets.sum(axis=0).clip(1))).cumsum()
    for step in range(steps):
        rows = np.searchsorted(odds, rng.random(_SPOTS) * odds[-1])
        rate = _RATE * min(1, (step + 1) / 300) * min(1, 1.4 * (1 - step / steps))
        slopes = gradients(net, _batch(lessons, rows, rng))
        for weight, slope, mean, square in zip(net.weights, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean) + 1e-20
            square += 0.01 * (slope * slope - square) + 1e-20
            weight -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * weight)
    return net


def errors(net: Network, lessons: Sample, rng: Generator) -> tuple[float, float]:
    """The mean error of a value, and the share of the probability that is on the wrong action."""
    batch = _batch(lessons, np.arange(len(lessons.spot)), rng)
    chances, values = _misses(net.layers(batch.spot, batch.hands)[-1], batch)
    return float(abs(values).sum() / batch.allowed[:, 1:].sum()), float(
        abs(chances).sum() / 2 / len(chances)
    )


def gradients(net: Network, batch: Sample) -> list[Vector]:
    """Of the cross-entropy of the chances, plus a Huber loss of the values. The differences between
    a hand's values count more than their level."""
    outputs = net.layers(batch.spot, batch.hands)
    chances, values = _misses(outputs[-1], batch)
    allowed = batch.allowed[:, 1:]
    apart = (
        values - values.sum(axis=1, keepdims=True) / allowed.sum(axis=1, keepdims=True)
    ) * allowed
    pull = (
        values.clip(-_OUTLIER, _OUTLIER) + 0.5 * apart.clip(-_OUTLIER, _OUTLIER)
    ) * _VALUE_WEIGHT
    slope = np.hstack([chances, pull], dtype=np.float32) / len(chances)
    found: list[Vector] = []
    for at in reversed(range(len(outputs) - 1)):
        found = [outputs[at].T @ slope, slope.sum(axis=0), *found]
        if at:
            slope = (slope @ net.weights[1 + 2 * at].T) * (outputs[at] > 0)
    return [batch.spot.T @ slope.reshape(len(batch.spot), -1, slope.shape[1]).sum(axis=1), *found]


def _misses(output: Vector, batch: Sample) -> tuple[Vector, Vector]:
    chances = softmax(np.where(batch.allowed, output[:, :ACTIONS], -50))
    return chances - batch.chances, (output[:, ACTIONS:] - batch.values) * batch.allowed[:, 1:]


def _batch(lessons: Sample, rows: Vector, rng: Generator) -> Sample:
    """A few holdings of each decision, drawn by their weights, with a row for each."""
    marks = (np.arange(_HANDS) + rng.random((len(rows), 1))) / _HANDS
    below = lessons.weights[rows].astype(np.float32).cumsum(axis=1)[:, None, :-1]
    at = rows.repeat(_HANDS), (below < marks[:, :, None]).sum(axis=2).ravel()
    hands, weights, chances, values = (
        each[at].astype(np.float32)
        for each in (lessons.hands, lessons.weights, lessons.chances, lessons.values)
    )
    spots = lessons.spot[rows].astype(np.float32)
    return Sample(spots, hands, weights, lessons.allowed[at[0]] > 0, chances, values)
