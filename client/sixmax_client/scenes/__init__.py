"""The screens. Each paints itself afresh on a canvas for every frame."""
