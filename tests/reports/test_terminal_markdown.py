import re

import pytest
from reports.made_results import HOSTILE, check, exercise, graded, printed
from rich.text import Text

from polygrade.quiz.bank import read_bank
from polygrade.reports.terminal import print_feedback, scores_markdown
from polygrade.reports.terminal.formulas import formula_text

# ruff: noqa: RUF001

REMARK = r"""Is $\hat y = \theta_0 x^2$
a line in `x`?

**(a)** It costs $5 and $6 <b>

$$
\frac{a+b}{c}
$$

```python
if x:
    y = 2 * x * x
```

| degree | MSE |
|---|---|
| $d_1$ | 4.7 |
"""


def quiz_with(remark):
    return graded("ada", exercise("quiz", 0, 1, checks=[check("Question 1", "failed", remark=remark)]))


def test_a_remark_reads_the_same_coloured_piped_and_in_a_job_summary(course):
    piped = printed(print_feedback, quiz_with(REMARK), course)
    coloured = printed(print_feedback, quiz_with(REMARK), course, coloured=True)
    assert "\x1b[1m(a)" in coloured and Text.from_ansi(coloured).plain.strip() == piped.strip()
    for text in piped, scores_markdown([quiz_with(REMARK)]):
        assert "Is ŷ = θ₀x² a line in `x`?\n" in text and "(a) It costs $5 and $6 <b>\n" in text
        assert "((a + b)/c)\n" in text and re.search(r"( +)if x:\n\1    y = 2 \* x \* x\n", text)
        assert re.search(r"d₁ +4\.7", text) and not re.search(r"\*\*|\\|```python| \n", text)


def test_a_remark_does_nothing_to_a_terminal(course):
    text = printed(print_feedback, quiz_with(HOSTILE), course, width=300)
    assert "<script>alert(1)</script>" in text and "[bold red]x[/]" in text
    assert "\x1b" not in text and "\u202e" not in text


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac1m A^\top(A\theta - y)", "(1/m)Aᵀ(Aθ − y)"),
        (r"\frac{a}{b+c} = -1", "(a/(b + c)) = −1"),
        (r"\frac{1}{2m}", "(1/(2m))"),
        (r"x^{n+1} + x^n + 1", "x^(n + 1) + x^n + 1"),
        (r"(X^TX)^{-1}", "(XᵀX)⁻¹"),
        (r"\theta_j x + \theta_1 \log x", "θ_j x + θ₁ log x"),
        (r"\binom{5}{2} = 10", "(5 choose 2) = 10"),
        (r"\sum_{i=1}^m y_i", "∑_(i = 1)^m y_i"),
        (r"\sqrt{a+1} \le \sqrt[3]{a+1}", "√(a + 1) ≤ (a + 1)^(1/3)"),
        (r"0.3\,\text{Radio}\cdot 1{,}000", "0.3 Radio·1,000"),
        (r"\begin{pmatrix}1&2\\3&4\end{pmatrix}", "(1, 2; 3, 4)"),
        (r"\nonsense^", r"\nonsense^"),
    ],
)
def test_a_formula_keeps_its_meaning_on_one_line(latex, text):
    assert formula_text(latex) == text


def test_no_shipped_question_shows_its_markup(course):
    banks = [read_bank(course, assignment) for assignment in course.config.assignments]
    texts = [
        text
        for question in (question for bank in banks for question in bank.graded)
        for text in [question.prompt, *(f"{found.shown}\n\n{found.feedback}" for found in question.option)]
    ]
    shown = printed(print_feedback, quiz_with("\n\n".join(texts)), course)
    assert "θ" in shown and not re.search(r"[$\\]|```", shown)
