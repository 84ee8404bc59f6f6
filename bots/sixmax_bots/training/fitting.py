"""Fits the network to samples, by Adam."""

from itertools import pairwise

import numpy as np
from numpy.random import Generator

from sixmax_bots.strategy.common.numeric import Vector, softmax
from sixmax_bots.strategy.holdem.network import ACTIONS, HAND_FEATURES, SPOT_FEATURES, Network
from sixmax_bots.training.samples import Sample

_WIDTHS = (HAND_FEATURES, 128, 96, 64, 2 * ACTIONS - 1)
_SPOTS, _HANDS = 128, 6  # In a batch, and of each of those.
_RATE, _DECAY = 3e-3, 0.03
_VALUE_WEIGHT, _HUBER_DELTA = 25.0, 0.05


def fit(samples: Sample, rng: Generator, steps: int) -> Network:
    """`samples` has a row for each decision in each field."""
    weights = [rng.normal(0, 0.15, (SPOT_FEATURES, _WIDTHS[1]))]
    for before, after in pairwise(_WIDTHS):
        weights += [rng.normal(0, before**-0.5, (before, after)), np.zeros(after)]
    net = Network([each.astype(np.float32) for each in weights])
    means, squares = ([np.zeros_like(each) for each in net.weights] for _ in range(2))
    # Each street is sampled as often as the others, however few of its spots were solved.
    streets = samples.spot[:, :3].astype(np.float64)
    cumulative = (streets @ (1 / streets.sum(axis=0).clip(1))).cumsum()
    for step in range(steps):
        rows = np.searchsorted(cumulative, rng.random(_SPOTS) * cumulative[-1])
        rate = _RATE * min(1, (step + 1) / 300) * min(1, 1.4 * (1 - step / steps))
        grads = gradients(net, _batch(samples, rows, rng))
        for weight, grad, mean, square in zip(net.weights, grads, means, squares, strict=True):
            mean += 0.1 * (grad - mean) + 1e-20
            square += 0.01 * (grad * grad - square) + 1e-20
            weight -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * weight)
    return net


def errors(net: Network, samples: Sample, rng: Generator) -> tuple[float, float]:
    """The mean error of a value, and the share of the probability that is on the wrong action."""
    batch = _batch(samples, np.arange(len(samples.spot)), rng)
    frequencies, values = _residuals(net.layers(batch.spot, batch.hands)[-1], batch)
    value_error = abs(values).sum() / batch.allowed[:, 1:].sum()
    return float(value_error), float(abs(frequencies).sum() / 2 / len(frequencies))


def gradients(net: Network, batch: Sample) -> list[Vector]:
    """Of the frequencies' cross-entropy plus a Huber loss on the values. The differences between
    a hand's values count more than their level."""
    outputs = net.layers(batch.spot, batch.hands)
    frequencies, values = _residuals(outputs[-1], batch)
    allowed = batch.allowed[:, 1:]
    mean = values.sum(axis=1, keepdims=True) / allowed.sum(axis=1, keepdims=True)
    centred = (values - mean) * allowed
    level, spread = (each.clip(-_HUBER_DELTA, _HUBER_DELTA) for each in (values, centred))
    huber = level + 0.5 * spread
    grad = np.hstack([frequencies, huber * _VALUE_WEIGHT], dtype=np.float32) / len(frequencies)
    found: list[Vector] = []
    for at in reversed(range(len(outputs) - 1)):
        found = [outputs[at].T @ grad, grad.sum(axis=0), *found]
        if at:
            grad = (grad @ net.weights[1 + 2 * at].T) * (outputs[at] > 0)
    return [batch.spot.T @ grad.reshape(len(batch.spot), -1, grad.shape[1]).sum(axis=1), *found]


def _residuals(output: Vector, batch: Sample) -> tuple[Vector, Vector]:
    frequencies = softmax(np.where(batch.allowed, output[:, :ACTIONS], -50))
    values = (output[:, ACTIONS:] - batch.values) * batch.allowed[:, 1:]
    return frequencies - batch.frequencies, values


def _batch(samples: Sample, rows: Vector, rng: Generator) -> Sample:
    """A few holdings of each decision, drawn by their weights, with a row for each."""
    marks = (np.arange(_HANDS) + rng.random((len(rows), 1))) / _HANDS
    below = samples.weights[rows].astype(np.float32).cumsum(axis=1)[:, None, :-1]
    at = rows.repeat(_HANDS), (below < marks[:, :, None]).sum(axis=2).ravel()
    hands, weights, frequencies, values = (
        each[at].astype(np.float32)
        for each in (samples.hands, samples.weights, samples.frequencies, samples.values)
    )
    spots = samples.spot[rows].astype(np.float32)
    return Sample(spots, hands, weights, samples.allowed[at[0]] > 0, frequencies, values)
