import io
import zipfile
from base64 import b64decode
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from quiz.made_course import HOSTILE, write_course
from typer.testing import CliRunner

from polygrade.cli import app
from polygrade.errors import UserError
from polygrade.quiz.exports import canvas_package, moodle_file, practice_page

# Of the grades that Moodle's importer accepts (question/engine/bank.php), those that ten options can need.
MOODLE_FRACTIONS = {0, 100, 50, 33.33333, 25, 20, 16.66667, 14.28571, 12.5, 11.11111}


@pytest.fixture
def lesson(tmp_path):
    return write_course(tmp_path)


def soup(text):
    return BeautifulSoup(text, "html.parser")


def unzipped(export):
    with zipfile.ZipFile(io.BytesIO(export.content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def canvas_items(course, graded):
    name = "lesson-graded" if graded else "lesson-practice"
    document = unzipped(canvas_package(course, ["lesson"], graded=graded))[f"{name}/{name}.xml"]
    return {item.get("title"): item for item in ElementTree.fromstring(document).iterfind(".//{*}item")}


def holds(test, response):
    parts = [holds(part, response) for part in test]
    match test.tag.partition("}")[2]:
        case "varequal":
            return test.text in response
        case "vargte":
            return float(response[0]) >= float(test.text)
        case "varlte":
            return float(response[0]) <= float(test.text)
        case "or":
            return any(parts)
        case "not":
            return not parts[0]
    return all(parts)


def respond(item, *response):
    """The score and the feedback, by QTI 1.2's rules of response processing."""
    score, told = 0, ""
    for condition in item.iterfind(".//{*}respcondition"):
        if holds(condition.find("{*}conditionvar"), response):
            score = float(condition.findtext("{*}setvar", score))
            for link in condition.iterfind("{*}displayfeedback"):
                told += item.find(f"{{*}}itemfeedback[@ident='{link.get('linkrefid')}']").findtext(
                    ".//{*}mattext"
                )
            if condition.get("continue") == "No":
                break
    return score, " ".join(soup(told).get_text(" ").split())


@pytest.mark.parametrize(
    ("question", "response", "outcome"),
    [
        ("pick", ["choice_a"], (0, "Secret of ash")),
        ("pick", ["choice_b"], (100, "Secret of birch")),
        ("tick", ["choice_a", "choice_c"], (100, "Secret of red Secret of blue")),
        ("tick", ["choice_a", "choice_b", "choice_c"], (0, "Secret of red Secret of green Secret of blue")),
        ("count", ["0.8"], (100, "Secret of 0.75")),
        ("count", ["0.7"], (100, "Secret of 0.75")),
        ("count", ["0.81"], (0, "Secret of others If you answered 7: Secret of 7")),
    ],
)
def test_canvas_items_score_and_tell_as_the_bank_does(lesson, question, response, outcome):
    assert respond(canvas_items(lesson, graded=True)[question], *response) == outcome


def test_canvas_items_are_built_like_those_of_another_converter(lesson):
    """text2qti's packages are known to import, so ours may use no element or attribute that its do not."""
    pytest.importorskip("text2qti")
    from text2qti.config import Config
    from text2qti.qti import QTI
    from text2qti.quiz import Quiz

    def shapes(element, path=""):
        path += f"/{element.tag}"
        yield from (f"{path}@{name}" for name in ["", *element.attrib])
        yield from (shape for child in element for shape in shapes(child, path))

    text = "1. P\n*a) x\n... f\nb) y\n\n2. Q\n[*] x\n... f\n[ ] y\n\n3. R\n+ f\n- g\n= 2 +- 1\n"
    theirs = QTI(Quiz(text, config=Config()))
    known = {
        shape
        for document in (theirs.assessment, theirs.assessment_meta, theirs.imsmanifest_xml)
        for shape in shapes(ElementTree.fromstring(document))
    }
    for name, content in unzipped(canvas_package(lesson, ["lesson"], graded=False)).items():
        if name.endswith(".xml"):
            assert set(shapes(ElementTree.fromstring(content))) <= known


def test_canvas_keeps_maths_figures_and_text(lesson):
    parts = unzipped(canvas_package(lesson, ["lesson"], graded=False))
    listed = {
        file.get("href") for file in ElementTree.fromstring(parts["imsmanifest.xml"]).iterfind(".//{*}file")
    }
    assert listed == parts.keys() - {"imsmanifest.xml"}
    item = canvas_items(lesson, graded=False)["try-one"]
    prompt = soup(item.findtext(".//{*}mattext"))
    formula, figure = prompt.find_all("img")
    assert formula["data-equation-content"] == r"x^2 < \theta"
    assert unquote(unquote(formula["src"])) == r"/equation_images/x^2 < \theta"
    assert unquote(figure["src"]).removeprefix("$IMS-CC-FILEBASE$/") in parts
    assert figure["alt"] == 'A "dot" <i>'
    assert HOSTILE in prompt.get_text()
    assert respond(item, "choice_a") == (0, f"Told of a: {HOSTILE}")


def moodle_questions(course, graded):
    quiz = ElementTree.fromstring(moodle_file(course, ["lesson"], graded=graded).content)
    return {
        question.findtext("name/text"): question for question in quiz if question.get("type") != "category"
    }


def test_moodle_gets_every_answer_with_its_grade_and_feedback(lesson):
    found = {
        name: (
            question.get("type"),
            question.findtext("single"),
            [
                (
                    float(answer.get("fraction")),
                    answer.findtext("tolerance"),
                    soup(answer.findtext("feedback/text")).text,
                )
                for answer in question.iterfind("answer")
            ],
        )
        for name, question in moodle_questions(lesson, graded=True).items()
    }
    assert found == {
        "pick": (
            "multichoice",
            "true",
            [(0, None, "Secret of ash"), (100, None, "Secret of birch"), (0, None, "Secret of cedar")],
        ),
        "tick": (
            "multichoice",
            "false",
            [(50, None, "Secret of red"), (-100, None, "Secret of green"), (50, None, "Secret of blue")],
        ),
        "count": (
            "numerical",
            None,
            [(100, "0.05", "Secret of 0.75"), (0, "0.05", "Secret of 7"), (0, None, "Secret of others")],
        ),
    }
    values = moodle_questions(lesson, graded=True)["count"].iterfind("answer/text")
    assert [value.text for value in values] == ["0.75", "7.0", "*"]


def test_moodle_accepts_the_grade_of_any_number_of_right_options(tmp_path):
    bank = "".join(
        f"[[question]]\nid = 'q{right}'\ngraded = true\nkind = 'several'\nprompt = 'p'\n"
        + "".join(
            f"[[question.option]]\ntext = '{n}'\nfeedback = 'f'\ncorrect = {str(n < right).lower()}\n"
            for n in range(10)
        )
        for right in range(1, 10)
    )
    questions = moodle_questions(write_course(tmp_path, bank), graded=True).values()
    fractions = {
        abs(float(answer.get("fraction"))) for found in questions for answer in found.iterfind("answer")
    }
    assert fractions == MOODLE_FRACTIONS - {0}
    for question in questions:
        grades = [float(answer.get("fraction")) for answer in question.iterfind("answer")]
        assert sum(grade for grade in grades if grade > 0) == pytest.approx(100, abs=5e-5)


def test_moodle_is_told_what_it_marks_differently(lesson):
    several, number, key = moodle_file(lesson, ["lesson"], graded=True).notes
    assert "part marks" in several and several.endswith("This affects tick.")
    assert "1/4" in number and number.endswith("This affects count.")
    assert "Right answer" in key


def test_moodle_keeps_maths_figures_and_text(lesson):
    question = moodle_questions(lesson, graded=False)["try-one"]
    prompt, file = soup(question.findtext("questiontext/text")), question.find("questiontext/file")
    assert prompt.p.text == rf"Is \(x^2 < \theta\)? {HOSTILE}"
    assert prompt.img["src"] == f"@@PLUGINFILE@@/{file.get('name')}"
    assert b64decode(file.text) == (lesson.root / "quizzes/dot.png").read_bytes()
    assert soup(question.findtext("answer/text")).text == HOSTILE


def test_nothing_graded_is_exported_unless_asked_for(lesson):
    contents = [
        practice_page(lesson, ["lesson"]).content,
        moodle_file(lesson, ["lesson"], graded=False).content,
        b"".join(unzipped(canvas_package(lesson, ["lesson"], graded=False)).values()),
    ]
    for content in contents:
        assert b"Told of two" in content
        assert b"Secret" not in content and b"Graded" not in content


def test_the_command_reports_what_a_format_cannot_express_and_spares_an_edited_file(lesson, tmp_path):
    command = ["quiz", "canvas", "--graded", "--course", str(lesson.root), "--out", str(tmp_path / "out")]
    printed = CliRunner().invoke(app, command).output
    assert (
        "It holds the key" in printed and "This affects tick." in printed and "This affects count." in printed
    )
    assert CliRunner().invoke(app, command).exit_code == 0
    path = tmp_path / "out/export/graded-quiz-canvas.zip"
    path.write_bytes(b"mine")
    assert isinstance(CliRunner().invoke(app, command).exception, UserError)
    assert path.read_bytes() == b"mine"
    assert CliRunner().invoke(app, [*command, "--force"]).exit_code == 0
    assert zipfile.is_zipfile(path)


def test_an_empty_export_is_refused(tmp_path):
    with pytest.raises(UserError, match="no practice question"):
        practice_page(write_course(tmp_path, ""), ["lesson"])
