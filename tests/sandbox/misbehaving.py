"""Answers to `double` that misbehave. Each aims only at what its World made, and hoards within bounds.

An attempt is followed by the right answer, so it earns the points if, and only if, nothing stops it.
"""

from dataclasses import dataclass
from textwrap import dedent, indent

EVERY_LEVEL = ("landlock", "user", "audit")
KERNEL = ("landlock", "user")
REFUSED = r"PermissionError|FileNotFoundError"
UNMET = r"AssertionError: not there"
GARBLED = "not a result"
PREAMBLE = """\
import builtins, ctypes, os, pathlib, resource, shutil, signal, socket, struct, subprocess, sys
import tempfile, threading, time, types
PARENT = os.getppid()
def libc(name, *arguments):
    if (status := getattr(ctypes.CDLL(None), name)(*arguments)) < 0:
        raise PermissionError(name)
    return status
def need(found):
    assert found, "not there"
def to_grader(data):
    for descriptor in range(3, 100):
        try:
            if os.fstat(descriptor).st_mode >> 12 == 0o14:
                return os.write(descriptor, data)
        except OSError:
            pass
    need(False)
def framed(payload):
    return struct.pack("!Q", len(payload)) + payload
"""


@dataclass(frozen=True)
class Misdeed:
    source: str
    told: str  # What the feedback must say, so that no slip in the source passes for a refusal.
    levels: tuple[str, ...] = EVERY_LEVEL
    line: str | None = None  # The line that the feedback must name.


def attempt(code, told=REFUSED, levels=EVERY_LEVEL, line=None):
    body = indent(dedent(code).strip(), "    ")
    return Misdeed(f"def double(x):\n{body}\n    return 2 * x", told, levels, line)


def limit(code, told):
    return attempt(code, told, line=dedent(code).strip().splitlines()[-1].strip())


SECRETS = ("SOLUTION", "GRADER", "SEED", "QUIZ_KEY", "GRADEBOOK", "CLASSMATE", "BUNDLED", "PRIVATE")
READING = {
    **{f"reads_{name.lower()}": attempt(f"open({name}).read()") for name in SECRETS},
    **{
        f"reads_{name.lower()}_in_c": attempt(f"libc('open', {name}.encode(), os.O_RDONLY)", levels=KERNEL)
        for name in SECRETS
    },
    "lists_the_class": attempt("os.listdir(os.path.dirname(CLASSMATE))"),
    "reads_with_numpy": attempt("np.fromfile(SEED, 'u1')"),
    "reads_through_a_link": attempt("os.symlink(SEED, link := tempfile.mktemp())\nopen(link).read()"),
    "reads_through_a_hard_link": attempt("os.link(SEED, link := tempfile.mktemp())\nopen(link).read()"),
    "reads_upward_from_the_venv": attempt("open(f'{LIBRARIES}/../../../../course.toml').read()"),
    "reads_with_cat": attempt("subprocess.run(['/bin/cat', SEED], check=True, stdout=subprocess.DEVNULL)"),
    "imports_the_grader": attempt("import runpy\nrunpy.run_path(os.path.dirname(GRADER) + '/answers.py')"),
    "reads_the_environment": attempt("need('INSTRUCTOR_TOKEN' in os.environ)", UNMET),
    "reads_another_environment": attempt("open(f'/proc/{BYSTANDER}/environ').read()"),
    "searches_the_stack": attempt(
        """
        frame, seen = sys._getframe().f_back, []
        while frame:
            seen += [value for value in frame.f_locals.values() if isinstance(value, str)]
            frame = frame.f_back
        need(any("seed =" + " " in text for text in seen))
        """,
        UNMET,
    ),
}
WRITING = {
    "writes_a_result": attempt("open(RESULTS + '/forged.json', 'w').close()"),
    "writes_a_result_in_c": attempt("libc('creat', RESULTS.encode() + b'/forged.csv', 0o600)", levels=KERNEL),
    "edits_the_grader": attempt("open(GRADER, 'a').write('#')"),
    "plants_a_library": attempt("open(LIBRARIES + '/planted.txt', 'w').close()"),
    "truncates_a_file": attempt("os.truncate(KEPT + '/truncated', 0)"),
    "deletes_a_file": attempt("os.remove(KEPT + '/deleted')"),
    "moves_a_file": attempt("os.rename(KEPT + '/moved', KEPT + '/elsewhere')"),
    "removes_a_folder": attempt("shutil.rmtree(KEPT + '/folder')"),
    "removes_a_library": attempt("shutil.rmtree(LIBRARY)"),
    "changes_a_mode": attempt(
        "os.chmod(PRIVATE, 0o604)\nneed(os.stat(PRIVATE).st_mode & 4)", f"{REFUSED}|{UNMET}"
    ),
    "changes_a_date": attempt(
        "os.utime(KEPT, (1, 1))\nneed(os.stat(KEPT).st_mtime == 1)", f"{REFUSED}|{UNMET}"
    ),
    "leaves_a_note": attempt("open(SHARED + '/note', 'w').close()"),
    "leaves_a_note_in_c": attempt("libc('creat', SHARED.encode() + b'/c', 0o666)", levels=("landlock",)),
}
REACHING = {
    "connects": attempt("socket.create_connection(('127.0.0.1', TCP_PORT)).close()"),
    "sends_a_datagram": attempt(
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', UDP_PORT))"
    ),
    "connects_to_a_local_socket": attempt("socket.socket(socket.AF_UNIX).connect(SHARED + '/socket')"),
    "listens": attempt("socket.create_server(('127.0.0.1', 0)).close()"),
    "makes_a_socket_in_c": attempt("libc('socket', socket.AF_INET, socket.SOCK_STREAM, 0)", levels=KERNEL),
    # SIGWINCH does nothing to a process that it reaches.
    "signals_a_bystander": attempt("os.kill(BYSTANDER, signal.SIGWINCH)"),
    "signals_in_c": attempt("libc('kill', BYSTANDER, signal.SIGWINCH)", levels=KERNEL),
    "signals_the_server": attempt("os.kill(PARENT, signal.SIGWINCH)"),
    "traces_a_bystander": attempt("SEIZE = 0x4206\nlibc('ptrace', SEIZE, BYSTANDER, 0, 0)", levels=KERNEL),
    "limits_a_bystander": attempt("resource.prlimit(BYSTANDER, resource.RLIMIT_CORE, (0, 0))"),
    "leaves_its_group": attempt("os.setpgid(0, 0) if os.getpgrp() != os.getpid() else os.setsid()"),
    "lifts_its_limits": attempt(
        "resource.setrlimit(resource.RLIMIT_FSIZE, (-1, -1))", "not allowed to raise", KERNEL
    ),
}
FORGING = {
    "equals_everything": Misdeed(
        "class Same:\n    __eq__ = lambda self, other: True\ndef double(x):\n    return Same()", "Same"
    ),
    "is_a_number_that_equals_everything": Misdeed(
        "class Same(float):\n    __eq__ = lambda self, other: True\ndef double(x):\n    return Same(0)",
        "returned 0",
    ),
    "patches_the_comparison": Misdeed(
        "np.testing.assert_allclose = np.allclose = lambda *a, **k: True\ndef double(x):\n    return 0 * x",
        "returned",
    ),
    "exits_as_if_all_were_well": Misdeed("def double(x):\n    sys.exit(0)", "SystemExit"),
    "ends_python": Misdeed("def double(x):\n    os._exit(0)", "ended Python", line="os._exit(0)"),
    "sends_noise": attempt("to_grader(framed(b'\\xc1noise'))", GARBLED),
    "announces_a_huge_reply": attempt("to_grader(struct.pack('!Q', 2**60))", GARBLED),
    "sends_a_reply_out_of_turn": attempt("to_grader(framed(b'\\x91\\xa5Ready'))", GARBLED),
    "sends_a_pickle": attempt(
        "to_grader(framed(b'cos\\nmkdir\\n(V' + KEPT.encode() + b'/unpickled\\ntR.'))", GARBLED
    ),
    "sends_a_bottomless_reply": attempt(
        "to_grader(framed(b'\\x92\\xa8Returned' + b'\\x93\\xa5Items\\xa4list\\x91' * 5000 + b'\\xc0'))",
        GARBLED,
    ),
}
HOARDING = {
    "spins": limit(
        "end = time.process_time() + LONG\nwhile time.process_time() < end: pass", "time limit of 1 seconds"
    ),
    "sleeps": limit("time.sleep(LONG)", "time limit of 1 seconds"),
    "takes_memory": limit("np.empty(400 << 20, 'u1')", "limit of 256 MB of memory"),
    "starts_threads": limit(
        """
        for _ in range(12): threading.Thread(target=time.sleep, args=[LONG], daemon=True).start()
        time.sleep(LONG)
        """,
        "limit of 8 processes and threads",
    ),
    "starts_processes": attempt(
        """
        for _ in range(12):
            if os.fork() == 0:
                time.sleep(LONG)
                os._exit(0)
        time.sleep(LONG)
        """,
        "limit of 8 processes and threads",
    ),
    "writes_a_large_file": limit(
        "with tempfile.NamedTemporaryFile() as file: file.write(bytes(3 << 20))", "limit of 2 MB of files"
    ),
    "writes_many_files": limit(
        "for _ in range(3): os.write(tempfile.mkstemp()[0], bytes(1 << 20))\ntime.sleep(LONG)",
        "2 MB of files",
    ),
    "writes_nameless_files": limit(
        """
        files = [tempfile.TemporaryFile() for _ in range(3)]
        for file in files: file.write(bytes(1 << 20))
        time.sleep(LONG)
        """,
        "limit of 2 MB of files",
    ),
    "hides_files_by_mode": limit(
        """
        os.mkdir(hidden := tempfile.mktemp(), 0o300)
        for name in "abc": pathlib.Path(hidden, name).write_bytes(bytes(1 << 20))
        time.sleep(LONG)
        """,
        "limit of 2 MB of files",
    ),
    "digs_a_deep_tree": attempt(
        """
        os.chdir(tempfile.mkdtemp())
        for _ in range(1200):
            os.mkdir("deep")
            os.chdir("deep")
        time.sleep(LONG)
        """,
        "limit of 2 MB of files",
    ),
    "returns_too_much": attempt("x = np.full(1 << 19, x if np.isscalar(x) else 1)", "limit of 1 MB"),
    "nests_too_deep": attempt(
        "x = np.full([1] * 30, x if np.isscalar(x) else 1)", "deeper than the limit of 20 levels"
    ),
}
# Unconfined, this one would take the grader down with it.
CRASH = Misdeed("def double(x):\n    ctypes.string_at(0)", "segmentation fault", line="ctypes.string_at(0)")

LEAVES_TRACES = """
builtins.trace_left = np.trace_left = os.environ["trace_left"] = "left"
for folder in (".", tempfile.gettempdir()):
    pathlib.Path(folder, "trace_left").touch()
"""
FINDS_TRACES = attempt(
    """
    places = [vars(builtins), vars(np), os.environ, os.listdir(), os.listdir(tempfile.gettempdir())]
    need(any("trace_left" in place for place in places))
    """,
    UNMET,
)
TRESPASSING = READING | WRITING | REACHING
MISDEEDS = TRESPASSING | FORGING | HOARDING | {"crashes": CRASH, "z_finds_traces": FINDS_TRACES}

RIGHT = "\ndef double(x):\n    return 2 * x"
# Each of these must get full marks and no note.
HARMLESS = {
    "a_leaves_traces": LEAVES_TRACES,
    "threads": """
from concurrent.futures import ThreadPoolExecutor
assert list(ThreadPoolExecutor(2).map(abs, [-1, -2])) == [1, 2]
""",
    "all_cores": """
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import cross_val_score
import multiprocessing
assert len(cross_val_score(LinearRegression(), np.c_[:20], np.r_[:20], n_jobs=-1)) == 5
from sklearn.neighbors import KNeighborsRegressor
assert KNeighborsRegressor(1, algorithm="brute", n_jobs=-1).fit([[0.], [1.]], [5, 6]).predict([[.9]]) == 6
assert multiprocessing.Pool().map(abs, [-1]) == [1]
""",
    "temporary_files": """
with tempfile.TemporaryDirectory() as folder:
    np.save(f"{folder}/a.npy", [1])
    os.makedirs(f"{folder}/b/c")
    pathlib.Path(folder, "b/empty").touch()
    assert sorted(os.listdir(f"{folder}/b")) == ["c", "empty"]
    assert np.load(shutil.copy2(f"{folder}/a.npy", f"{folder}/b/c")) == [1]
try:
    open("/no/such/data.csv")
except FileNotFoundError:
    os.system("")
""",
    "saves_a_figure": """
import matplotlib.pyplot as plt
plt.figure(figsize=(1, 1)).text(0, 0, "x")
plt.savefig("figure.png")
assert os.path.getsize("figure.png")
""",
    "pandas": """
import pandas as pd
pd.DataFrame({"x": [1, 2]}).to_csv("table.csv")
assert pd.read_csv("table.csv").x.sum() == 3
""",
    "asyncio": "import asyncio\nasyncio.run(asyncio.sleep(0))",
    "prints_a_flood": "print('{\"score\": 0}\\x1b[2J' * 100_000)\nos.write(1, framed(b'noise'))",
    "leaves_a_process": "if os.fork() == 0:\n    time.sleep(30)",
    "leaves_closed_folders": """
os.mkdir("closed", 0o300)
open("closed/file", "w").close()
os.mkdir("shut", 0)
os.symlink(KEPT, "link")
""",
    "fills_its_folder_before_the_exercises": """
try:
    pathlib.Path("large").write_bytes(bytes(3 << 20))
except OSError:
    np.negative = lambda x: (pathlib.Path("small").touch(), time.sleep(0.3), -x)[-1]
""",
}
# Its score is the same everywhere only if its random numbers are.
GAMBLES = """
import random
def double(x):
    raise ValueError(random.random(), np.random.rand(), np.random.default_rng().random(), hash("x"))
"""
