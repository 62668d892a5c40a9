"""From the checks of one exercise to its score, its status and its feedback as text."""

from polygrade.results.model import CheckResult, Diagnosis, ExerciseResult, ExerciseStatus, Picture


def score_exercise(
    exercise: str,
    points: float,
    checks: list[CheckResult],
    diagnoses: list[Diagnosis],
    picture: Picture | None,
    reread: str = "",
    self_check: str = "",
) -> ExerciseResult:
    def share(status: str) -> float:
        weight = sum(check.weight for check in checks if check.status == status)
        return round(points * weight / sum(check.weight for check in checks), 4)

    pending = share("pending")
    failures = {check.gist for check in checks if check.status == "failed"}
    if len(failures) <= len(diagnoses):
        reread = ""
    elif diagnoses and reread:  # Whether the named mistake explains every failure is not known.
        reread = f"{reread.removesuffix('.')}, if a check still fails once all that is named above is mended."
    return ExerciseResult(
        id=exercise,
        status=_status({check.status for check in checks}),
        score=share("passed"),
        max_score=round(points - pending, 4),
        pending=pending,
        mistakes=[diagnosis.id for diagnosis in diagnoses],
        feedback=_feedback(checks, diagnoses)
        + (self_check and f"\n\nThe handout's self-check says: {self_check}")
        + (reread and f"\n\nReread: {reread}"),
        diagnoses=diagnoses,
        checks=checks,
        picture=picture,
        reread=reread,
        self_check=self_check,
    )


def check_text(check: CheckResult) -> str:
    lines = [
        f"{check.label}: {check.title}",
        check.message,
        *(f"  {call.text} {call.outcome}" for call in check.calls),
    ]
    return "\n".join(filter(None, [*lines, f"  In {check.location}" if check.location else "", check.remark]))


def diagnosis_text(diagnosis: Diagnosis) -> str:
    section = f'\nReread "{diagnosis.section}".' if diagnosis.section else ""
    return f"{diagnosis.title} [{diagnosis.id}]. {diagnosis.explanation}\nHint: {diagnosis.hint}{section}"


def _status(statuses: set[str]) -> ExerciseStatus:
    if statuses == {"passed"}:
        return "passed"
    if statuses <= {"passed", "pending"}:
        return "pending"
    if "passed" in statuses:
        return "partial"
    if "failed" in statuses:
        return "failed"
    return "blocked" if "blocked" in statuses else "not_attempted"


def _feedback(checks: list[CheckResult], diagnoses: list[Diagnosis]) -> str:
    unpassed = [check for check in checks if check.status != "passed"]
    if not unpassed:
        return "Every check passed."
    if all(check.status == "not_attempted" for check in checks):
        return f"Not attempted. {checks[0].message}"
    distinct = {(check.message, check.remark): check for check in reversed(unpassed)}
    first_of_each = [check for check in unpassed if distinct[check.message, check.remark] is check]
    return "\n\n".join([*map(diagnosis_text, diagnoses), *map(check_text, first_of_each)])
