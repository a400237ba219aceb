"""Several cases at once. Workers are spawned, which is the only way on Windows, and safe beside threads."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_EXCEPTION, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial
from multiprocessing import connection
from typing import Any

from shiori.api import prepare_kernels
from shiori.tools.analyze.cases import Case, Progress
from shiori.tools.analyze.findings import Findings, analyze_case

_MOST_WORKERS = 61  # Windows can wait for no more
_POLL_SECONDS = 0.1

_shares: Any = None  # in a worker: how much of each case is done, in memory that the parent reads


class WorkerError(Exception):
    """A worker process was killed."""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _begin_worker(shares: Any, lifeline: Any) -> None:
    """It ends as soon as the parent lets go of the lifeline, by choice or by being killed."""
    global _shares
    _shares = shares
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def _work(number: int, case: Case) -> Findings:
    def progress(share: float) -> None:
        _shares[number] = max(_shares[number], share)

    findings = analyze_case(case, progress)
    progress(1)
    return findings


@contextmanager
def _deaf_to_interrupts() -> Iterator[None]:
    """Workers inherit this, so that Ctrl-C does not make each print a traceback while it is still importing."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


def _in_workers(cases: Sequence[Case], workers: int, progress: Progress) -> list[Findings]:
    context = multiprocessing.get_context("spawn")
    shares, (lifeline, held_end) = context.RawArray("d", len(cases)), context.Pipe(duplex=False)
    with lifeline, held_end, ProcessPoolExecutor(workers, context, _begin_worker, (shares, lifeline)) as pool:
        try:
            with _deaf_to_interrupts():
                futures = [pool.submit(_work, number, case) for number, case in enumerate(cases)]
            waiting = set(futures)
            while waiting:
                done, waiting = wait(waiting, _POLL_SECONDS, FIRST_EXCEPTION)
                for future in done:
                    future.result()
                progress(sum(shares) / len(cases))
            return [future.result() for future in futures]
        except BrokenProcessPool:
            raise WorkerError("a worker process was killed; if memory ran out, try fewer with --jobs") from None
        except BaseException:
            held_end.close()
            raise


def analyze_cases(
    cases: Sequence[Case], jobs: int | None = None, progress: Progress = lambda share: None
) -> list[Findings]:
    """In the order given, on `jobs` processes: by default, one for each core. Their number changes no result."""
    prepare_kernels()  # here, so that the workers do not each compile them
    workers = min(jobs or _cores(), len(cases), _MOST_WORKERS)
    if workers > 1:
        return _in_workers(cases, workers, progress)

    def progress_in(number: int, share: float) -> None:
        progress((number + share) / len(cases))

    return [analyze_case(case, partial(progress_in, number)) for number, case in enumerate(cases)]
