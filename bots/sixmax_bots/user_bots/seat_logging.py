"""A seat's own logging set-up, so that nothing one bot logs reaches another's handlers."""

import logging
import sys
import threading
import warnings
import weakref
from operator import attrgetter
from typing import Any

LoggerSettings = tuple[Any, ...]

_LOGGER_FIELDS = ("__class__", "handlers", "filters", "level", "propagate", "disabled")
_settings_of = attrgetter(*_LOGGER_FIELDS)
_MANAGER = logging.root.manager
# The other globals that receive or filter records, warnings and uncaught exceptions.
_GLOBALS = (
    (vars(logging), ("_loggerClass", "_logRecordFactory", "lastResort", "raiseExceptions")),
    (vars(logging), ("_handlers", "_handlerList", "_warnings_showwarning")),
    (vars(_MANAGER), ("_disable", "loggerClass", "logRecordFactory")),
    (vars(warnings), ("showwarning",)),
    (vars(sys), ("excepthook", "unraisablehook")),
    (vars(threading), ("excepthook",)),
)
_GLOBAL_SLOTS = [(holder, name) for holder, names in _GLOBALS for name in names]


class SeatLogging:
    """Libraries hold on to their loggers, so those are shared and only their settings are swapped.
    A logger that is not named after a library is the seat's own.

    It must be made while no other `SeatLogging` is entered.
    """

    def __init__(self) -> None:
        self._outside = {logger: _copied(_settings_of(logger)) for logger in _loggers()}
        self._inside: dict[logging.Logger, LoggerSettings] = {}  # Only those that differ.
        self._shared_names = set(_MANAGER.loggerDict)
        self._own: dict[str, logging.Logger | logging.PlaceHolder] = {}
        # `dictConfig` and `fileConfig` close every handler that these two list.
        unlisted = {"_handlers": weakref.WeakValueDictionary(), "_handlerList": []}  # type: ignore[var-annotated]
        self._globals = [unlisted.get(name, holder[name]) for holder, name in _GLOBAL_SLOTS]

    def enter(self) -> None:
        self._swap_globals()
        _MANAGER.loggerDict.update(self._own)
        _apply(self._inside)

    def leave(self) -> None:
        """The seat's own modules must have left `sys.modules`."""
        self._swap_globals()
        self._inside = {}
        for logger in _loggers():
            if logger not in self._outside:
                self._outside[logger] = _unconfigured(logger)
            if (settings := _settings_of(logger)) != self._outside[logger]:
                self._inside[logger] = settings
        _apply({logger: _copied(self._outside[logger]) for logger in self._inside})
        for name in _MANAGER.loggerDict.keys() - self._shared_names:
            if name.partition(".")[0] in sys.modules:
                self._shared_names.add(name)
            else:
                self._own[name] = _MANAGER.loggerDict.pop(name)

    def _swap_globals(self) -> None:
        disabled, values = _MANAGER.disable, self._globals
        for at, (holder, name) in enumerate(_GLOBAL_SLOTS):
            holder[name], values[at] = values[at], holder[name]
        if _MANAGER.disable != disabled:
            _clear_cached_levels()


def _loggers() -> list[logging.Logger]:
    named = list(_MANAGER.loggerDict.values())
    return [logging.root, *(each for each in named if isinstance(each, logging.Logger))]


def _unconfigured(logger: logging.Logger) -> LoggerSettings:
    """A library's NullHandler stays: it keeps the library quiet, and records nothing."""
    quiet = [each for each in logger.handlers if type(each) is logging.NullHandler]
    return logging.Logger, quiet, [], logging.NOTSET, True, False


def _copied(settings: LoggerSettings) -> LoggerSettings:
    return tuple(list(each) if type(each) is list else each for each in settings)


def _apply(settings: dict[logging.Logger, LoggerSettings]) -> None:
    for logger, values in settings.items():
        for name, value in zip(_LOGGER_FIELDS, values, strict=True):
            setattr(logger, name, value)
    if settings:
        _clear_cached_levels()


def _clear_cached_levels() -> None:
    logging.root.setLevel(logging.root.level)
