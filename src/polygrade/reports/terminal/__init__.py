"""Scores and feedback as text: in a terminal, and in the summary of a CI job."""

from polygrade.reports.terminal.feedback import print_feedback
from polygrade.reports.terminal.job_summary import scores_markdown
from polygrade.reports.terminal.scores import print_overview, print_scores
from polygrade.reports.terminal.text import plain

__all__ = ["plain", "print_feedback", "print_overview", "print_scores", "scores_markdown"]
