"""Keeps the program that trains apart from the bots' files that run in its process.

A seat's scope is made for an arena's worker, which has no modules, streams or chance of its own.
"""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from numpy.random.mtrand import get_bit_generator, set_bit_generator

from sixmax_bots.roster.specs import file_of
from sixmax_bots.user_bots.bundle import dependencies
from sixmax_bots.user_bots.scope import share_loaded_modules


def own_modules(specs: Iterable[str]) -> set[str]:
    """The modules and packages that these bots import from their own folders."""
    return {
        path.relative_to(file.path.parent).parts[0].removesuffix(".py")
        for file in filter(None, map(file_of, specs))
        for path in dependencies(file.path)[0] - {file.path}
        if path.suffix == ".py"
    } - sys.stdlib_module_names


@contextmanager
def program_set_aside(own: set[str]) -> Iterator[None]:
    """Hides the program's modules that have the bots' `own` names, and then puts all back."""
    outside, modules = (sys.path, sys.argv, sys.stdout, sys.stderr), sys.modules.copy()
    generator, hidden = get_bit_generator(), []
    if any(name in modules for name in own):
        hidden = [name for name in modules if name.partition(".")[0] in own]
    for name in hidden:
        del sys.modules[name]
    share_loaded_modules(but=[*own, *hidden])
    try:
        yield
    finally:
        sys.path, sys.argv, sys.stdout, sys.stderr = outside
        sys.modules.update(modules)
        if get_bit_generator() is not generator:
            set_bit_generator(generator)
