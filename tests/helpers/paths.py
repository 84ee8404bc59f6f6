from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
REAL_HANDS = ROOT.parent / "shared" / "hands" / "real"
"""Public hands, which stay out of the project. Tests that need them skip where they are absent."""
SOLVER_SPOTS = ROOT.parent / "shared" / "solver" / "spots"
"""Reference spots with another solver's answers, which stay out of the project too."""
