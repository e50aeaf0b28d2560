"""Undoes what a program did to the interpreter, so that a batch can share one."""

import atexit
import decimal
import gc
import logging
import os
import shutil
import sys
from operator import is_not
from types import ModuleType
from typing import Any

_SCRATCH = ("/home/pyodide", "/tmp")


class Baseline:
    def __init__(self) -> None:
        self.modules = dict(sys.modules)
        namespaces = [vars(m) for m in self.modules.values() if isinstance(m, ModuleType)]
        loggers = logging.root.manager.loggerDict
        self.namespaces: list[tuple[dict[str, Any], dict[str, Any]]] = [
            (namespace, dict(namespace)) for namespace in (sys.modules, loggers, *namespaces)
        ]
        lists: list[list[Any]] = [sys.path, sys.meta_path, gc.callbacks, logging.root.handlers]
        self.lists = [(items, list(items)) for items in lists]
        self.environment = dict(os.environ)
        self.digits = sys.get_int_max_str_digits()

    def restore(self) -> None:
        for namespace, saved in self.namespaces:
            rebound = map(is_not, namespace.values(), saved.values(), strict=True)
            if len(namespace) != len(saved) or any(rebound):
                for name in namespace.keys() - saved.keys():
                    del namespace[name]
                namespace.update(saved)
        for items, saved_items in self.lists:
            items[:] = saved_items
        if os.environ != self.environment:
            os.environ.clear()
            os.environ.update(self.environment)
        sys.settrace(None)
        sys.setprofile(None)
        sys.set_int_max_str_digits(self.digits)
        decimal.setcontext(decimal.Context())
        logging.root.setLevel(logging.WARNING)
        logging.disable(logging.NOTSET)
        atexit._clear()
        gc.enable()
        gc.collect()
        os.chdir(_SCRATCH[0])
        for folder in _SCRATCH:
            for entry in list(os.scandir(folder)):
                (shutil.rmtree if entry.is_dir(follow_symlinks=False) else os.unlink)(entry.path)
