"""Processes for work that would take the interpreter's lock from the event loop.

Not `ProcessPoolExecutor`: its workers share the server's output, outlive a `kill -9`, all fail
when one dies, and can't be started by an ASGI server whose own processes are daemons.
"""

import gc
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from queue import Empty, LifoQueue, SimpleQueue
from threading import Thread, Timer
from typing import IO, Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

_LENGTH_BYTES = 8
_PATIENCE_SECONDS = (10, 120)
"""For a job's first try, and for its second. The longest real jobs take a few seconds."""


class WorkerError(Exception):
    """Two workers in a row died or hung over one job."""


class Workers(Executor):
    """Each starts when it is first needed, and is replaced if it dies or hangs.

    A job must change nothing, since it may run twice.
    """

    def __init__(
        self,
        count: int,
        name: str,
        niceness: int = 10,
        patience: tuple[float, float] = _PATIENCE_SECONDS,
    ) -> None:
        self._patience = patience
        self._start = partial(_Worker, name, niceness)
        self._threads = ThreadPoolExecutor(count, name)
        self._idle = LifoQueue[_Worker]()

    def submit(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        return self._threads.submit(self._run, partial(job, *args, **kwargs))

    def _run(self, job: Callable[[], T]) -> T:
        question = pickle.dumps(job)
        try:
            worker = self._idle.get_nowait()
        except Empty:
            worker = self._start()
        with suppress(WorkerError):
            return self._ask(worker, question, self._patience[0])  # type: ignore[no-any-return]
        return self._ask(self._start(), question, self._patience[1])  # type: ignore[no-any-return]

    def _ask(self, worker: "_Worker", question: bytes, seconds: float) -> Any:
        answer = worker.ask(question, seconds)
        self._idle.put(worker)
        result, error = pickle.loads(answer)
        if error:
            raise error
        return result


class _Worker:
    def __init__(self, name: str, niceness: int) -> None:
        # In a process group of its own, which Ctrl+C does not reach.
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NEW_PROCESS_GROUP
            flags |= subprocess.BELOW_NORMAL_PRIORITY_CLASS if niceness else 0
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__, name, str(niceness)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            process_group=0,
            creationflags=flags,
        )

    def ask(self, question: bytes, seconds: float) -> bytes:
        process = self._process
        assert process.stdin
        assert process.stdout
        watchdog = Timer(seconds, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            _write(process.stdin, question)
            return _read(process.stdout)
        except (OSError, EOFError):
            with suppress(OSError), process:
                process.kill()
            raise WorkerError(f"A worker ended with status {process.wait()}") from None
        finally:
            watchdog.cancel()


def _write(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def _read(pipe: IO[bytes]) -> bytes:
    length = int.from_bytes(pipe.read(_LENGTH_BYTES))
    message = pipe.read(length)
    if not length or len(message) < length:
        raise EOFError
    return message


def _work() -> None:
    questions = SimpleQueue[bytes]()
    Thread(target=_listen, args=[questions], daemon=True).start()
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # so that nothing printed is taken for an answer
        _write(answers, _answer(questions.get()))
        _settle()
        while True:
            _write(answers, _answer(questions.get()))


def _listen(questions: SimpleQueue[bytes]) -> None:
    """However the server ends, its end of the pipe closes. That ends even a job under way."""
    try:
        while True:
            questions.put(_read(sys.stdin.buffer))
    finally:
        os._exit(0)


def _answer(question: bytes) -> bytes:
    try:
        return pickle.dumps((pickle.loads(question)(), None))
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))


def _settle() -> None:
    """After the first job, whose imports would take very long at a low priority."""
    gc.freeze()
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(int(sys.argv[2]))


FOR_REPORTS = Workers(2, "reports")
FOR_BOTS = Workers(1, "bots")
FOR_CARDS = Workers(1, "cards")

if __name__ == "__main__":
    _work()
