"""Does once, before any fork, the imports and first calls that every notebook would repeat."""

import gc
from importlib import import_module

import matplotlib.pyplot as plt

from polygrade.sandbox.inside.jupyter import stand_in_for_jupyter
from polygrade.sandbox.inside.pools import replace_process_pools
from polygrade.sandbox.inside.randomness import replace_entropy

_LIBRARIES = (
    "IPython.core.inputtransformer2",
    "IPython.display",
    "numpy.polynomial",
    "pandas",
    "scipy.interpolate",
    "scipy.linalg",
    "scipy.optimize",
    "scipy.stats",
    "sklearn.linear_model",
    "sklearn.metrics",
    "sklearn.model_selection",
    "sklearn.pipeline",
    "sklearn.preprocessing",
)


def prepare_interpreter() -> None:
    """What a notebook needs in order to behave the same, whether its process is forked or spawned."""
    stand_in_for_jupyter()
    replace_entropy()
    replace_process_pools()


def warm_up() -> None:
    gc.disable()
    for library in _LIBRARIES:
        import_module(library)
    _first_calls()
    gc.freeze()  # Or each child's collector would touch, and so copy, every page.
    gc.enable()


def _first_calls() -> None:
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    rows = [[0.0], [1.0], [3.0]]
    make_pipeline(StandardScaler(), LinearRegression()).fit(rows, [0, 1, 2]).predict(rows)
    plt.plot(rows, "o-", label="first")
    plt.legend()
    plt.tight_layout()
    plt.close("all")
