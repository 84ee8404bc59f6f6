"""A seat's own logging set-up, so that nothing one bot logs reaches another's handlers."""

import logging
import sys
import threading
import warnings
import weakref
from operator import attrgetter, getitem
from typing import Any

LoggerSettings = tuple[Any, ...]

_LOGGER_FIELDS = ("__class__", "handlers", "filters", "level", "propagate", "disabled")
_settings_of = attrgetter(*_LOGGER_FIELDS)
_MANAGER = logging.root.manager
# The other globals that receive or filter records, warnings and uncaught exceptions.
_GLOBALS = (
    (vars(logging), ("_loggerClass", "_logRecordFactory", "lastResort", "raiseExceptions")),
    (vars(logging), ("_warnings_showwarning",)),
    (vars(_MANAGER), ("_disable", "loggerClass", "logRecordFactory")),
    (vars(warnings), ("showwarning",)),
    (vars(sys), ("excepthook", "unraisablehook")),
    (vars(threading), ("excepthook",)),
)
_HOLDERS = [holder for holder, names in _GLOBALS for _ in names]
_NAMES = [name for _, names in _GLOBALS for name in names]
_LOGGING = vars(logging)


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
        self._globals = _read_globals()
        # `dictConfig` and `fileConfig` close every handler that these two list.
        self._handlers: tuple[Any, Any] = weakref.WeakValueDictionary(), []
        self._unshared: set[str] = set()
        self._list_loggers()

    def enter(self) -> None:
        self._swap_globals()
        if self._own:
            _MANAGER.loggerDict.update(self._own)
        if self._inside:
            _apply(self._inside)

    def leave(self) -> None:
        """The seat's own modules must have left `sys.modules`.

        It runs after every decision, so it is quick where the bot has changed nothing.
        """
        self._swap_globals()
        if _MANAGER.loggerDict != self._listed:
            self._list_loggers()
        self._inside, settings = {}, [*map(_settings_of, self._loggers)]
        if settings != self._usual:
            found = zip(self._loggers, settings, self._usual, strict=True)
            self._inside = {logger: now for logger, now, usual in found if now != usual}
            _apply({logger: _copied(self._outside[logger]) for logger in self._inside})
        for name in self._unshared:
            if name.partition(".")[0] in sys.modules:
                self._shared_names.add(name)
                self._unshared = self._unshared - {name}
            else:
                self._own[name] = _MANAGER.loggerDict.pop(name)

    def _list_loggers(self) -> None:
        self._listed, self._loggers = dict(_MANAGER.loggerDict), _loggers()
        for logger in self._loggers:
            if logger not in self._outside:
                self._outside[logger] = _unconfigured(logger)
        self._usual = [self._outside[logger] for logger in self._loggers]
        self._unshared = self._listed.keys() - self._shared_names

    def _swap_globals(self) -> None:
        handlers = _LOGGING["_handlers"], _LOGGING["_handlerList"]
        _LOGGING["_handlers"], _LOGGING["_handlerList"] = self._handlers
        self._handlers = handlers
        if (found := _read_globals()) != self._globals:
            for holder, name, value in zip(_HOLDERS, _NAMES, self._globals, strict=True):
                holder[name] = value
            self._globals = found
            _clear_cached_levels()


def _read_globals() -> list[Any]:
    return [*map(getitem, _HOLDERS, _NAMES)]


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
    _clear_cached_levels()


def _clear_cached_levels() -> None:
    logging.root.setLevel(logging.root.level)
