"""`polygrade report`"""

from typing import Annotated

import typer

from polygrade.cli.options import DEFAULT_OUT, CourseOption, OutOption
lazy from polygrade.course.course import Course
lazy from polygrade.doors import console, kept_work
lazy from polygrade.doors.publish import publish, publish_page
lazy from polygrade.doors.stored import latest_results
lazy from polygrade.reports.class_report import REPORT, REPORT_WITHOUT_NAMES, report_page

NoNamesOption = Annotated[
    bool, typer.Option("--no-names", help="Write a second page, without students, to show in class.")
]


def report(
    out: OutOption = DEFAULT_OUT, course: CourseOption = None, no_names: NoNamesOption = False
) -> None:
    """Write the class report with your latest marks.

    It shows the spread of scores, the commonest mistakes, the quiz, and who needs attention.

    Example: polygrade report --no-names
    """
    found = Course.find(course)
    stored = latest_results(out, found)
    if no_names:
        page = report_page(stored.results, found, missing=stored.missing_names, names=False)
        attention = publish_page(out, REPORT_WITHOUT_NAMES, page)
    else:
        attention = publish(out, found).attention  # So that the pages it links to show the same marks.
    typer.echo(f"Wrote {out / (REPORT_WITHOUT_NAMES if no_names else REPORT)}")
    attention += kept_work.out_of_date(stored.results, found)
    console.print_list(console.terminal(), "Needs your attention", attention)
