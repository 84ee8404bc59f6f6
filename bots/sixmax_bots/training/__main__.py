# A worker that is not forked cannot import anything from a package's `__main__`.
from sixmax_bots.training.preflop import main

main()
