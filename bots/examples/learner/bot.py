"""Plays the network that train.py wrote."""

from pathlib import Path

import numpy as np
from network import Floats, Network
from numpy.typing import NDArray

from sixmax import InputError, envs

WEIGHTS = Path(__file__).parent / "data" / "weights.npz"
if not WEIGHTS.exists():
    raise InputError("it has no weights yet: run train.py, which is beside it")
with np.load(WEIGHTS) as saved:
    network = Network(list(saved.values()))


def best_action(observation: Floats, mask: NDArray[np.bool_]) -> int:
    return int(np.where(mask, network.values(observation), -np.inf).argmax())


Learner = envs.policy_bot(best_action)
