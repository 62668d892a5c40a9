"""Times the reading of notebooks and zips at a usual size and at ten times that, with peak memory.

Usage: python benchmarks/intake_scale.py
"""

import base64
import json
import random
import tempfile
import time
import tracemalloc
import zipfile
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from polygrade.authoring.notebooks import notebook_with
from polygrade.course.course import Course
from polygrade.intake.collect import collect
from polygrade.intake.recognise import recogniser

COURSE = Course.at(Path(__file__).parents[1])


def notebook(number=0):
    answer = f"def make_sklearn_model(degree):\n    return {number}"
    return notebook_with(COURSE, "three_fitters", {"sklearn_model": answer})


def download(folder, students):
    with zipfile.ZipFile(path := folder / "class.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(students):
            name = f"{number}-2002 - Student {number} - Oct 5, 2026 1149 AM - hw.ipynb"
            archive.writestr(name, json.dumps(notebook(number)))
    return path


def large_outputs(folder, megabytes):
    content, picture = notebook(), base64.b64encode(random.randbytes(75_000)).decode()
    content["cells"][1]["outputs"] = [{"data": {"image/png": picture}}] * (10 * megabytes)
    (path := folder / "hw.ipynb").write_text(json.dumps(content), encoding="utf-8")
    return path


def many_cells(folder, cells):
    content = notebook()
    content["cells"] += [{"cell_type": "code", "source": f"x{n} = {n}\n" * 5} for n in range(cells)]
    (path := folder / "hw.ipynb").write_text(json.dumps(content), encoding="utf-8")
    return path


def long_script(folder, functions):
    text = "".join(f"def helper{n}(x):\n    return [x, '{n}']\n\n" for n in range(functions))
    (path := folder / "hw.py").write_text(text + "class PolynomialRegressionSVD: ...", encoding="utf-8")
    return path


def cpu_seconds(path):
    recogniser(COURSE)
    began = time.process_time()
    assert not collect([path], COURSE).submissions[0].problem
    return time.process_time() - began


def peak_megabytes(path):
    recogniser(COURSE)
    tracemalloc.start()
    collect([path], COURSE)
    return tracemalloc.get_traced_memory()[1] / 2**20


def cost(path):
    """A new process for each reading, since caches would speed up the repeats of a small file only."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as fresh:
        return min(fresh.map(cpu_seconds, [path] * 3)), fresh.submit(peak_megabytes, path).result()


if __name__ == "__main__":
    print("| Input | Usual | Ten times | Time | Memory |\n|---|---|---|---|---|")
    for title, make, size in [
        ("A zip of 500 notebooks", download, 500),
        ("A notebook with 5 MB of outputs", large_outputs, 5),
        ("A notebook with 1,000 more cells", many_cells, 1000),
        ("A .py file of 1,000 functions", long_script, 1000),
    ]:
        with tempfile.TemporaryDirectory() as scratch:
            usual, large = (cost(make(Path(scratch), size * factor)) for factor in (1, 10))
        cells = [f"{seconds:.3f} s, {memory:.0f} MB" for seconds, memory in (usual, large)]
        ratios = [f"{more / less:.1f}x" for less, more in zip(usual, large, strict=True)]
        print(f"| {' | '.join([title, *cells, *ratios])} |")
