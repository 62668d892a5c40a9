"""What a grader may send to a student process."""

import pickle
import sys
from importlib import import_module

import numpy as np
import pytest

from polygrade.sandbox.requests import Invoke, Reference, encode_request


def request_with(argument):
    return Invoke(Reference(None, ("fit",)), "call", ({"nested": argument},), {})


def test_the_libraries_functions_and_writable_arrays_arrive():
    array = np.ones(3)
    array.flags.writeable = False
    function, arrived = pickle.loads(encode_request(request_with([np.mean, array]))).args[0]["nested"]
    assert function is np.mean and arrived.flags.writeable and arrived.tolist() == [1, 1, 1]


def test_a_graders_own_class_or_function_is_the_graders_fault(tmp_path, monkeypatch):
    (tmp_path / "autograder").mkdir()
    (tmp_path / "autograder/own_curves.py").write_text("class Curve: ...\ndef wave(): ...", encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path / "autograder")
    own = import_module("own_curves")
    monkeypatch.setitem(sys.modules, "own_curves", sys.modules.pop("own_curves"))
    for name, argument in {"Curve": own.Curve(), "wave": own.wave}.items():
        with pytest.raises(TypeError, match=f"`{name}` is defined among the graders"):
            encode_request(request_with(argument))
