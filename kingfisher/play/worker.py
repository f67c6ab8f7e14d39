"""Runs one long job at a time on a QThread, and delivers only the results still wanted."""

import queue
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QThread, Signal

from kingfisher.engine import StopToken

Result = TypeVar("Result")


@dataclass(eq=False)
class Task:
    """A job's link to the interface. Each has its own token, so no cancel can be lost."""

    _post: Callable[["Task", Callable[[], None]], None]
    stop: StopToken = field(default_factory=StopToken)
    cancelled: threading.Event = field(default_factory=threading.Event)

    def relay(self, receiver: Callable[..., object]) -> Callable[..., None]:
        """Wrap `receiver` so that the job may call it: it will run on the interface thread."""

        def send(*values: Any) -> None:
            def deliver() -> None:
                receiver(*values)

            self._post(self, deliver)

        return send


class _Thread(QThread):
    posted = Signal(object, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.jobs: queue.SimpleQueue[Callable[[], None] | None] = queue.SimpleQueue()

    def run(self) -> None:
        while job := self.jobs.get():
            job()
            del job  # An idle thread should not keep the last job's engine alive.


def _raise(error: Exception) -> None:
    raise error


class Worker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: Task | None = None
        self._thread = _Thread(self)
        self._thread.posted.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._current is not None

    def start(
        self,
        job: Callable[[Task], Result],
        on_done: Callable[[Result], object],
        on_error: Callable[[Exception], object] = _raise,
        *,
        least_milliseconds: int = 0,
    ) -> None:
        """Cancel the present job and run this one. It must not touch any QObject.

        A result that is ready before `least_milliseconds` have passed is held back until then.
        """
        self.cancel()
        task = self._current = Task(self._thread.posted.emit)
        finish = task.relay(self._finish)
        due = time.monotonic() + least_milliseconds / 1000

        def run() -> None:
            if task.stop.stopped:
                return
            try:
                result = job(task)
                task.cancelled.wait(due - time.monotonic())
                finish(on_done, result)
            except Exception as error:  # It would vanish if it left run().
                finish(on_error, error)

        self._thread.jobs.put(run)
        if not self._thread.isRunning():
            self._thread.start()

    def cancel(self) -> None:
        if self._current:
            self._current.stop.stop()
            self._current.cancelled.set()
            self._current = None

    def shut_down(self) -> None:
        """Qt aborts if a running thread is destroyed. A later start() revives the worker."""
        self.cancel()
        if self._thread.isRunning():
            self._thread.jobs.put(None)
            self._thread.wait()

    def _deliver(self, task: Task, call: Callable[[], None]) -> None:
        # A queued signal still arrives after its job has been cancelled.
        if task is self._current:
            call()

    def _finish(self, receiver: Callable[[Any], object], value: object) -> None:
        self._current = None
        receiver(value)
