"""No sample is passed over without a word."""

import pytest
from tiny_course import ASSIGNMENT, tiny_course

from polygrade.authoring.samples import read_samples
from polygrade.errors import UserError


@pytest.fixture
def read(tmp_path):
    def samples_in(content):
        (tmp_path / "double.py").write_bytes(content)
        return read_samples(tiny_course(tmp_path / "course"), ASSIGNMENT, tmp_path)

    return samples_in


def test_headings_are_read_as_editors_write_them(read):
    samples = read(b"# caf\xe9\r\n# %% right: a\r\nx = 1\r\n#%% wrong squared: b\r\nx = 2\r\n# %% wrong: c")
    assert [(sample.title, sample.right, sample.mistakes, sample.source) for sample in samples] == [
        ("a", True, (), "x = 1"),
        ("b", False, ("squared",), "x = 2"),
        ("c", False, (), ""),
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"import math\n# %% right: a\n", "belongs to no sample"), (b"# %% rigth: a\n", "gives no verdict")],
)
def test_code_without_a_verdict_is_refused(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content)
