"""What students and their editors do to a notebook without changing its answers."""

import json
import re

from polygrade.authoring.notebooks import notebook_with

ASSIGNMENT = "interaction"
EXERCISES = ("fit_interaction", "marginal_effect")
SLOPE_WITHOUT_INTERACTION = 'def marginal_effect(b, tv, radio):\n    return b["TV"] + 2 * b["TV^2"] * tv\n'
SLOPE_WITH_HELPER = """def slope(b, tv, radio):
    return b["TV"] + 2 * b["TV^2"] * tv + b["TV Radio"] * radio

def marginal_effect(coefficients, tv, radio):
    return slope(coefficients, tv, radio)
"""
KINDS = {
    "right": {},
    "helper": {"answers": {"marginal_effect": SLOPE_WITH_HELPER}},
    "wrong": {"answers": {"marginal_effect": SLOPE_WITHOUT_INTERACTION}},
    "blank": {"solved": False},
}


def clean(course, kind="right"):
    notebook = notebook_with(course, ASSIGNMENT, **KINDS[kind])
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def scores(result):
    assert result.status == "graded", result.reason
    return tuple(exercise.score for exercise in result.exercises if exercise.id in EXERCISES)


def code(source):
    return {"cell_type": "code", "metadata": {}, "source": source, "outputs": [], "execution_count": None}


def answer(notebook, name="marginal_effect"):
    return next(cell for cell in notebook["cells"] if f"def {name}(" in cell["source"])


def add(notebook, rng, source):
    notebook["cells"].insert(rng.randrange(len(notebook["cells"]) + 1), code(source))


def copy_an_answer(notebook, rng):
    notebook["cells"].append(dict(answer(notebook)))


def add_cells(notebook, rng):
    for source in "", "# scratch", "total = sum(range(10))\ntotal", "print(undefined_name)", "oops(":
        add(notebook, rng, source)


def split_an_answer(notebook, rng):
    cell = answer(notebook)
    first, _, rest = cell["source"].partition("def marginal_effect")
    cell["source"] = "def marginal_effect" + rest
    notebook["cells"].insert(notebook["cells"].index(cell), code(first))


def reorder(notebook, rng):
    rng.shuffle(notebook["cells"])


def strip_metadata(notebook, rng):
    notebook["metadata"] = {}
    for cell in notebook["cells"]:
        cell["metadata"] = {}
        cell.pop("id", None)


def reuse_a_name(notebook, rng):
    notebook["cells"].append(code("slope = 0.78\nPolynomialFeatures = 2"))


def guard_with_main(notebook, rng):
    cell = answer(notebook)
    if cell["source"].startswith("def "):
        cell["source"] = 'if __name__ == "__main__":\n' + re.sub(r"(?m)^(?=.)", "    ", cell["source"])


def use_a_process_pool(notebook, rng):
    pool = "import multiprocessing\ndef twice(x):\n    return 2 * x\n"
    add(notebook, rng, pool + "with multiprocessing.Pool(2) as pool:\n    doubled = pool.map(twice, [1, 2])")


def delete_provided_cells(notebook, rng):
    kept = [answer(notebook, name) for name in EXERCISES]
    provided = re.compile(r"self_check|make_campaigns")
    notebook["cells"] = [c for c in notebook["cells"] if c in kept or not provided.search(c["source"])]


def edit_self_checks(notebook, rng):
    for cell in notebook["cells"]:
        if cell["source"].startswith("@self_check"):
            cell["source"] = rng.choice(["assert False", "print('passed')"])


def change_kernel(notebook, rng):
    notebook["metadata"]["kernelspec"] = {"name": "conda-env-ml-py", "display_name": "R", "language": "R"}


def save_in_colab(notebook, rng):
    notebook.update(nbformat_minor=rng.randrange(6), metadata={"colab": {"provenance": []}})
    for cell in notebook["cells"]:
        cell["metadata"] = {**cell["metadata"], "id": cell.pop("id", "aB3"), "outputId": "0f"}


def fail_beside_an_answer(notebook, rng):
    cell = answer(notebook, "fit_interaction")
    failing = (
        "from google.colab import drive\nimport seaborn_absent as sns\nrows = open('sales.csv').read()\n"
    )
    cell["source"] = failing + cell["source"]


def use_magics(notebook, rng):
    cell = answer(notebook, "fit_interaction")
    lines = "%matplotlib inline\n%pip install seaborn\n!ls\nname = input('Name? ')\nplt.show()\n"
    if not cell["source"].startswith("%%"):
        cell["source"] = "%%time\n" + cell["source"]
    add(notebook, rng, lines + "LinearRegression(n_jobs=-1).fit([[0], [1]], [[0, 1], [1, 2]])")


def print_and_warn(notebook, rng):
    add(notebook, rng, "import warnings\nwarnings.warn('careful')\nfor i in range(10_000):\n    print(i)")


def store_outputs(notebook, rng):
    answer(notebook)["outputs"] = [
        {"output_type": "stream", "name": "stdout", "text": ["\ud83d loss\n"] * 50},
        {"output_type": "display_data", "data": {"image/png": "QUJD" * 20_000, "loss": float("nan")}},
    ]


def write_in_other_scripts(notebook, rng):
    add(notebook, rng, "# 李雷 · Дарья · مريم · 🙂\nθ = 'größer'\nprint(θ)")


CHANGES = [
    copy_an_answer,
    add_cells,
    split_an_answer,
    reorder,
    strip_metadata,
    guard_with_main,
    use_a_process_pool,
    delete_provided_cells,
    edit_self_checks,
    change_kernel,
    save_in_colab,
    fail_beside_an_answer,
    use_magics,
    print_and_warn,
    store_outputs,
    write_in_other_scripts,
    reuse_a_name,
]


def as_jupyter(notebook, line_end="\n"):
    cells = [
        {**cell, "source": cell["source"].replace("\n", line_end).splitlines(keepends=True)}
        for cell in notebook["cells"]
    ]
    text = json.dumps({**notebook, "cells": cells}, indent=1, ensure_ascii=False)
    return text.replace("\n", line_end).encode(errors="backslashreplace")


def as_one_line(notebook):
    return json.dumps(notebook).encode()


def as_windows(notebook):
    return b"\xef\xbb\xbf" + as_jupyter(notebook, "\r\n")


def as_powershell(notebook):
    return json.dumps(notebook).encode("utf-16")


def commented(text):
    return re.sub(r"(?m)^", "# ", text)


def as_vs_code_script(notebook):
    return "\n\n".join(
        f"# %%\n{cell['source']}"
        if cell["cell_type"] == "code"
        else f"# %% [markdown]\n{commented(cell['source'])}"
        for cell in notebook["cells"]
    ).encode()


def as_colab_script(notebook):
    def exported(cell):
        source = cell["source"].strip("\n")
        if cell["cell_type"] != "code":
            return f'"""{source}\n"""'
        if not re.search(r"(?m)^%", source):
            return source
        source = commented(source) if source.startswith("%%") else re.sub(r"(?m)^%", "# %", source)
        return "# Commented out IPython magic to ensure Python compatibility.\n" + source

    head = '# -*- coding: utf-8 -*-\n"""hw.ipynb\n\nAutomatically generated by Colab.\n"""'
    return "\n\n".join([head, *map(exported, notebook["cells"])]).encode()


NOTEBOOK_SAVERS = [as_jupyter, as_one_line, as_windows, as_powershell]
SCRIPT_SAVERS = [as_vs_code_script, as_colab_script]
SAVER_CHOICES = [NOTEBOOK_SAVERS] * 8 + [[save] for save in SCRIPT_SAVERS]
NAMES = ["hw", "Copy of hw (2)", "Untitled3", "three_fitters", "my - final_v2", "2026_домашка"]


def changed(course, kind, rng, changes):
    """A notebook that must score as `clean(course, kind)` does."""
    notebook = clean(course, kind)
    for change in sorted(changes, key=CHANGES.index):
        change(notebook, rng)
    return notebook


def saved(notebook, rng, savers):
    """The name and the content of its file."""
    save = rng.choice(savers)
    return rng.choice(NAMES) + (".py" if save in SCRIPT_SAVERS else ".ipynb"), save(notebook)
