"""All of the panel's task runners, one for each kind of work."""

from __future__ import annotations

from collections.abc import Callable

from ..signals import Observable
from .runner import TaskRunner


class TaskGroup:
    def __init__(self, on_failure: Callable[[str], None]) -> None:
        self.busy = Observable(False)
        self._on_failure = on_failure
        self._runners: list[TaskRunner] = []
        self._shown: list[TaskRunner] = []

    @property
    def fraction_done(self) -> float:
        return min((each.fraction_done for each in self._shown if each.busy.value), default=1.0)

    @property
    def is_idle(self) -> bool:
        """Quiet work counts too."""
        return not any(runner.busy.value for runner in self._runners)

    def new_runner(
        self, on_failure: Callable[[str], None] | None = None, quiet: bool = False
    ) -> TaskRunner:
        """Unless `quiet`, the group is busy when it is."""
        runner = TaskRunner(on_failure or self._on_failure)
        self._runners.append(runner)
        if not quiet:
            self._shown.append(runner)
            runner.busy.watch(lambda _: self.busy.set(any(r.busy.value for r in self._shown)))
        return runner

    def close(self) -> None:
        for runner in self._runners:
            runner.cancel()
        for runner in self._runners:
            runner.close()
