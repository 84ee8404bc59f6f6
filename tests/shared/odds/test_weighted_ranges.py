import numpy as np
import pytest

from sixmax_shared.odds.weighted_ranges import CELL_OF, read_weights, write_weights


@pytest.mark.parametrize(
    "text",
    [
        "QQ+, 99-77:0.5, 22, ATs+, A5s-A2s:0.25, KQo",
        "AKs, 32o:0.001, AsKs:0.5, 7h6h",
        "AA, AsAh:0",
    ],
)
def test_a_range_is_written_as_a_player_would(text):
    assert write_weights(read_weights(text)) == text


@pytest.mark.parametrize("seed", range(3))
def test_any_weights_read_back_the_same(seed):
    rng = np.random.default_rng(seed)
    weights = rng.choice([0, 0.5, 1], 169)[CELL_OF].astype(np.float32)
    weights[rng.integers(1326, size=80)] = rng.random(80) ** 4
    assert (read_weights(write_weights(weights)) == weights).all()
