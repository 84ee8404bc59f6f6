"""Opponents to measure the expert against. Each is an ordinary bot file:

    sixmax arena expert tests/benchmarks/rivals/always_shove.py --in-process

The exploiters are always_shove, always_min_raise, always_overbet, reraise_every_hand,
only_premiums and changing_gears. They share `plain_poker` and `hand_order`, and use nothing of our
strategy. Nor does regular, a chart player whose style is drawn afresh for each sitting.

fairpoker_hard and gutcheck_reg seat outside bots. gutcheck pins an older pokerkit than our tests
do, and runs on ours, so leave its dependencies out:

    pip install pokerkit==0.7.7
    pip install --no-deps fairpoker==1.2.0 gutcheck==0.1.4
"""
