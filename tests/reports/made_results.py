"""Results made by hand, so that pages and files are tested without grading anything."""

import io
import random

from rich.console import Console

from polygrade.results.model import (
    Automatic,
    Call,
    CheckResult,
    Diagnosis,
    ExerciseResult,
    Location,
    Override,
    Picture,
    Result,
    Series,
)

HOSTILE = (
    '<script>alert(1)</script><img src=x onerror="alert(1)"> [bold red]x[/] \x1b[2J \u202eevil $a$ {{ 7*7 }}'
)
RESCALED = Diagnosis(
    id="rescaled-at-predict",
    title="`predict` scales with new statistics",
    explanation="Your predictions change with the batch: `predict` recomputes the mean and the spread.",
    hint="Which statistics did the weights learn with? Keep those.",
    section="Scaling belongs to the model",
)
DIVERGED = Diagnosis(id="diverged", title="The descent diverges", explanation="The loss grows.", hint="Step.")


TOPICS = [
    ("svd_fitter", 4, [RESCALED]),
    ("gd_fitter", 3, [DIVERGED]),
    ("sklearn_model", 2, []),
    ("compare_fitters", 1, [RESCALED]),
]


def printed(function, *arguments, width=80, coloured=False):
    console = Console(file=io.StringIO(), width=width, force_terminal=coloured, _environ={})
    function(console, *arguments)
    return console.file.getvalue()


def picture(yours=lambda x: 1.6 * x * x - 2, label="your fit"):
    xs = [step / 10 - 3 for step in range(61)]
    noisy = [x * x + (index * 37 % 11 - 5) / 5 for index, x in enumerate(xs)]
    return Picture(
        title="Your fit beside least squares",
        x_label="x",
        y_label="y",
        series=[
            Series(label="data", role="data", x=xs, y=noisy),
            Series(label=label, role="yours", x=xs, y=[yours(x) for x in xs]),
            Series(label="least squares", role="expected", x=xs, y=[x * x for x in xs]),
        ],
    )


def check(title, status="passed", **fields):
    return CheckResult(id=title, title=title, status=status, **fields)


def exercise(name, score, max_score, status=None, diagnoses=(), **fields):
    status = status or ("passed" if score == max_score else "partial" if score else "failed")
    mistakes = [diagnosis.id for diagnosis in diagnoses]
    fields |= {"mistakes": mistakes, "diagnoses": list(diagnoses)}
    return ExerciseResult(id=name, status=status, score=score, max_score=max_score, **fields)


def graded(student, *exercises, assignment="three_fitters", **fields):
    result = Result(
        file=f"{student}.ipynb", student=student, assignment=assignment, status="graded", **fields
    )
    return result.with_exercises(list(exercises))


def ungraded(student, reason="The file is a PDF, not a notebook.", assignment="three_fitters", **fields):
    fields = {"status": "ungraded", "file": f"{student}.ipynb", **fields}
    return Result(student=student, assignment=assignment, reason=reason, **fields)


def override(score, comment, before=1, max_score=10, **fields):
    automatic = Automatic(status="graded", score=before, max_score=max_score, pending=0)
    return Override(score=score, comment=comment, source="marks.csv", automatic=automatic, **fields)


def waiting(points=2):
    return exercise("reflection", 0, 0, "pending", pending=points, feedback="A person will mark this answer.")


def troubled(text="array([nan])", **fields):
    """A result that has one of everything. `text` stands wherever a student can put words."""
    crash = {
        "message": f"`predict` gave {text}, where finite numbers are needed.",
        "calls": [Call(text="model.predict(X[:1])", outcome=f"returned {text}", printed=text)],
        "location": Location(cell=7, line=12, text=f"z = (X - X.mean()) / X.std()  # {text}"),
    }
    checks = [
        check("The fit is that of least squares."),
        check("One row is predicted as it is in a batch.", "failed", **crash),
        check("New rows are predicted well.", "failed", **crash),
        check("The input is left as it was.", "failed", message="`fit` changed X."),
    ]
    blocked = [check("The errors are your own.", "blocked", message="Blocked by `svd_fitter`.")]
    return graded(
        "ada",
        exercise("compare_fitters", 0, 1, "blocked", checks=blocked),
        exercise("svd_fitter", 1, 4, diagnoses=[RESCALED], checks=checks, picture=picture(), feedback=text),
        exercise("gd_fitter", 3, 3, checks=[check("Descent reaches the optimum.")]),
        exercise("sklearn_model", 2, 2, override=override(2, "Right in spirit.", 1, 2)),
        waiting(),
        **{"name": "Ada Lovelace", "notes": [f"Cell 3 failed and was passed over: {text}"], **fields},
    )


def made_class(size, seed=1):
    """Abler students get more right. A few are late, and a few handed in what cannot be graded."""
    chance = random.Random(seed)
    given = ["Ada", "Bo", "Chidi", "Dagný", "Émile", "Farah", "Goran", "Hana", "Ines", "Jun", "Kofi", "Lena"]
    family = ["Okafor", "Lindqvist", "Nguyễn", "O'Brien", "Haddad", "Tanaka", "de la Cruz", "Kowalski", "王"]
    results = []
    for place in range(size):
        student, name = f"s{place:04}", f"{chance.choice(given)} {chance.choice(family)}"
        if place % 97 == 5:
            results.append(ungraded(student, name=name))
            continue
        ability, exercises = chance.betavariate(3, 1.6), []
        for topic, points, mistake in TOPICS:
            if chance.random() < ability:
                exercises.append(exercise(topic, points, points))
            elif chance.random() < 0.2:
                exercises.append(exercise(topic, 0, points, "not_attempted"))
            else:
                failed = [check("A prediction does not depend on the other rows.", "failed")]
                score = points * chance.choice([0, 0.25, 0.5, 0.75])
                exercises.append(exercise(topic, score, points, diagnoses=mistake, checks=failed))
        late = {"late": True, "penalty_percent": 10} if place % 11 == 3 else {}
        results.append(graded(student, *exercises, name=name, **late))
    return results
