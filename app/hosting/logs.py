"""The log: JSON lines for programs, plain ones at a terminal, and no secret in either."""

import logging
import re
import sys
from contextlib import ExitStack, suppress
from logging.handlers import QueueHandler, QueueListener
from queue import Full, Queue

import structlog
from structlog.typing import EventDict, Processor

from app.config import Config
from app.web import metrics

# Our own messages name none of these. A database's error or a library's traceback can.
_SECRET = re.compile(
    r"""
      (?<=/r/) [\w%-]+ | (?<=/ws/) [\w%-]+        # a room's code in a path, however it was typed
    | \b [0-9a-f]{24} \b                          # a challenge's key
    | \b [2-9A-HJKMNP-TV-Z]{12} \b                # a room's code
    | \b [0-9A-Z]{4} (?: -[0-9A-Z]{4} ){2,5} \b   # the same in groups, or a sign-in key
    | \b [0-9A-Z]{24} \b                          # a sign-in key without its dashes
    | \b s [0-9a-f]{32} \b                        # a share link's token
    | (?<![\w-]) [\w-]{43} (?![\w-])              # a device's token
    | (?<=://) [^/\s@]+ (?=@)                     # a user and password in a URL
    """,
    re.VERBOSE,
)
# uvicorn's words for a stranger's bad bytes, which it has refused. Anyone could fill a disk so.
_NOT_OUR_FAULT = ("Invalid HTTP request", "Invalid UTF-8 sequence", "Unsupported upgrade request")
_LINES_WAITING = 10_000


def scrub(text: str) -> str:
    return _SECRET.sub("[hidden]", text)


class _Queued(QueueHandler):
    """A thread writes the lines. A console that is clicked in blocks its writer."""

    def __init__(self) -> None:
        super().__init__(Queue(_LINES_WAITING))
        writer, self._running = QueueListener(self.queue, logging.StreamHandler()), ExitStack()
        writer.start()
        self._running.callback(writer.stop)

    def enqueue(self, record: logging.LogRecord) -> None:
        with suppress(Full):
            super().enqueue(record)

    def close(self) -> None:
        """At exit, for the last lines."""
        with suppress(Full):
            self._running.close()
        super().close()


def start_logging(config: Config) -> None:
    """To standard error. Libraries stay at warnings: below that, they repeat paths and headers."""
    at_terminal = sys.stderr.isatty()
    render: Processor = structlog.processors.JSONRenderer()
    stamp = structlog.processors.TimeStamper("iso")
    if config.log_format == "text" or (config.log_format is None and at_terminal):
        render = structlog.dev.ConsoleRenderer(
            colors=at_terminal and sys.platform != "win32",
            exception_formatter=structlog.dev.plain_traceback,
        )
        stamp = structlog.processors.TimeStamper("%H:%M:%S", utc=False)
    handler = _Queued()
    handler.addFilter(_admit)
    handler.setFormatter(
        structlog.stdlib.ProcessorFormatter(
            processors=[
                stamp,
                structlog.stdlib.add_log_level,
                structlog.stdlib.add_logger_name,
                structlog.stdlib.ExtraAdder(),
                structlog.processors.format_exc_info,
                structlog.stdlib.ProcessorFormatter.remove_processors_meta,
                _scrub_fields,
                render,
            ]
        )
    )
    level = logging.getLevelNamesMapping()[config.log_level.upper()]
    logging.basicConfig(handlers=[handler], level=max(level, logging.WARNING))
    logging.getLogger("app").setLevel(level)
    logging.captureWarnings(True)


def _admit(record: logging.LogRecord) -> bool:
    # Windows reports each connection that a guest's network resets.
    is_reset = record.name == "asyncio" and ConnectionResetError in (record.exc_info or ())
    if is_reset or str(record.msg).startswith(_NOT_OUR_FAULT):
        return False
    metrics.LOGGED.labels(record.levelname.lower()).inc()
    return True


def _scrub_fields(_logger: object, _method: str, fields: EventDict) -> EventDict:
    return {
        name: value if isinstance(value, int | float | None) else scrub(str(value))
        for name, value in fields.items()
    }
