"""Gives threads for process pools, whose shared memory could carry data to the next student.

Each pool has one thread, so that its tasks draw random numbers in a fixed order.
"""

import concurrent.futures
import multiprocessing.context
import multiprocessing.dummy
import multiprocessing.pool
import threading
from typing import Any

import joblib
import threadpoolctl

_THREADED = "Array Event JoinableQueue Manager Process Queue RLock Semaphore Value"


def replace_process_pools() -> None:
    stand_ins = {name: getattr(multiprocessing.dummy, name) for name in _THREADED.split()}
    stand_ins.update(Pool=_pool, Lock=threading.Lock)
    for name, stand_in in stand_ins.items():
        setattr(multiprocessing, name, stand_in)
        setattr(multiprocessing.context.BaseContext, name, staticmethod(stand_in))
    vars(concurrent.futures).update(ProcessPoolExecutor=_Executor)
    for backend in ("loky", "multiprocessing"):
        joblib.register_parallel_backend(backend, joblib.parallel.SequentialBackend, make_default=True)
    # scikit-learn has it look for thread pools in /proc, which is closed. Each has one thread already.
    threadpoolctl.ThreadpoolController.__init__ = lambda self: setattr(self, "lib_controllers", [])


def _pool(processes: Any = None, initializer: Any = None, initargs: Any = (), *_: Any, **__: Any) -> Any:
    return multiprocessing.pool.ThreadPool(1, initializer, initargs)


class _Executor(concurrent.futures.ThreadPoolExecutor):
    def __init__(
        self,
        max_workers: Any = None,
        mp_context: Any = None,
        initializer: Any = None,
        initargs: Any = (),
        **_: Any,
    ) -> None:
        super().__init__(1, initializer=initializer, initargs=initargs)
