"""Reads the student's function for loops that cannot do what a loop is for."""


def loop_slip(function):
    """Runs beside the student's code. Names a loop that stops after one round, or keeps only its last."""
    import ast
    import inspect
    import textwrap

    try:
        tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    except OSError, SyntaxError, TypeError:
        return None
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]

    def is_overwritten(name, loop):
        """Given a start before the loop and read after it, while the loop only assigns to it."""
        uses = [(node.lineno, isinstance(node.ctx, ast.Load)) for node in names if node.id == name]
        inside = [is_read for line, is_read in uses if loop.lineno <= line <= loop.end_lineno]
        started = any(line < loop.lineno and not is_read for line, is_read in uses)
        return started and inside == [False] and any(line > loop.end_lineno and read for line, read in uses)

    for loop in ast.walk(tree):
        if not isinstance(loop, ast.For | ast.While):
            continue
        kinds = {type(node) for node in ast.walk(loop)}
        if isinstance(loop.body[-1], ast.Return) and ast.Continue not in kinds:
            return "return-in-loop"
        targets = [node.targets[0] for node in loop.body if isinstance(node, ast.Assign)]
        assigned = [target.id for target in targets if isinstance(target, ast.Name)]
        if ast.Break not in kinds and any(is_overwritten(name, loop) for name in assigned):
            return "overwritten-in-loop"
    return None
