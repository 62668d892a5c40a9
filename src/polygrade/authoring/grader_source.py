"""What the text of a grader shows: checks that never run or cannot fail, and undescribed mistakes."""

import ast
from collections.abc import Iterator
from pathlib import Path

from polygrade.course import layout
from polygrade.course.course import Course

_VERDICTS = ("is_close", "isclose", "allclose", "array_equal", "all", "any", "isinstance")


def idle_checks(path: Path) -> Iterator[str]:
    """pytest passes over each of these without a word."""
    tree = _parsed(path)
    used = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    for checks in tree.body:
        if not (isinstance(checks, ast.ClassDef) and _is_marked(checks, "exercise")):
            continue
        if not checks.name.startswith("Test"):
            yield f"{path.name}:{checks.lineno}: {checks.name} never runs. Start its name with `Test`."
        for method in (node for node in checks.body if isinstance(node, ast.FunctionDef)):
            where, name = f"{path.name}:{method.lineno}: {method.name} never runs", method.name
            takes_student = any(argument.arg == "student" for argument in method.args.args)
            unused = takes_student and not method.decorator_list and name not in (*used, "diagnose")
            if not name.startswith("test") and (unused or _is_marked(method, "weight")):
                yield f"{where}. Start its name with `test_`."
            elif _is_replaced(method, checks.body):
                yield f"{where}, because a later method has the same name. Rename one of them."


def unused_verdicts(path: Path) -> Iterator[str]:
    """A check passes unless it raises, so a comparison that is dropped or returned gives points away."""
    remedy = "cannot fail the check. Put it in `expect(..., message)`, or use `expect_close`."
    for node in ast.walk(_parsed(path)):
        is_check = isinstance(node, ast.FunctionDef) and node.name.startswith("test")
        for value in _returned(node) if is_check else [node.value] if isinstance(node, ast.Expr) else []:
            if value and _is_verdict(value):
                yield f"{path.name}:{value.lineno}: `{ast.unparse(value):.40}` {remedy}"


def undeclared_mistakes(course: Course, path: Path) -> Iterator[str]:
    """Those that are written out, as a `mistake=` or as what a `diagnose...` function returns."""
    tree = _parsed(path)
    constants = {
        target.id: node.value
        for node in tree.body
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name) and target.id.isupper()
    }
    for node in ast.walk(tree):
        values: list[ast.expr | None] = []
        if isinstance(node, ast.keyword) and node.arg == "mistake":
            values = [node.value]
        elif isinstance(node, ast.FunctionDef) and node.name.startswith("diagnose"):
            values = list(_returned(node))
        for text in (text for value in values for text in _texts(value, constants)):
            if text.value not in course.mistakes:
                yield (
                    f"{path.name}:{text.lineno} names the mistake {text.value!s}, which no file in "
                    f"{layout.GRADERS}/mistakes describes. Describe it, or correct its id."
                )


def _parsed(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes())
    except OSError, SyntaxError, ValueError:  # Grading the master reports this.
        return ast.Module([], [])


def _is_verdict(value: ast.expr) -> bool:
    called = ast.unparse(value.func).rpartition(".")[2] if isinstance(value, ast.Call) else None
    return isinstance(value, ast.Compare) or called in _VERDICTS


def _is_marked(node: ast.ClassDef | ast.FunctionDef, mark: str) -> bool:
    calls = (found for found in node.decorator_list if isinstance(found, ast.Call))
    return any(ast.unparse(call.func).rpartition(".")[2] == mark for call in calls)


def _is_replaced(method: ast.FunctionDef, body: list[ast.stmt]) -> bool:
    later = body[body.index(method) + 1 :]
    return any(isinstance(node, ast.FunctionDef) and node.name == method.name for node in later)


def _returned(node: ast.AST) -> Iterator[ast.expr | None]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Return):
            yield child.value
        elif not isinstance(child, ast.FunctionDef):
            yield from _returned(child)


def _texts(value: ast.expr | None, constants: dict[str, ast.expr]) -> Iterator[ast.Constant]:
    match value:
        case ast.Constant(value=str(text)) if text:
            yield value
        case ast.Name(id=name):
            yield from _texts(constants.get(name), {})
        case ast.IfExp(body=first, orelse=second):
            yield from (*_texts(first, constants), *_texts(second, constants))
        case ast.List(elts=parts) | ast.Tuple(elts=parts) | ast.BoolOp(values=parts):
            for part in parts:
                yield from _texts(part, constants)
