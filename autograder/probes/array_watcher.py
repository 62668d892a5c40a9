"""Watches one run of a student's code for the marks that slips leave on its arrays and solver calls."""


def watch_arrays(function, *args):
    """Runs beside the student's code. Gives the names of the marks that it saw."""
    import contextlib
    import sys
    from collections import Counter

    import numpy as np

    seen, times, spreads = set(), Counter(), {}
    solvers = ("inv", "solve", "pinv", "lstsq")
    statistics = ("mean", "_mean", "sum", "_sum", "_std", "_var")
    watched = {*solvers, *statistics, "svd", "qr", "fit", "normalize", "split"}

    def tables_in(frame):
        arrays = [np.asarray(it) for it in frame.f_locals.values() if isinstance(it, np.ndarray)]
        return [it for it in arrays if it.ndim == 2 and it.dtype.kind == "f"]

    def is_gram_plus_diagonal(matrix, table):
        if matrix.shape != (table.shape[1],) * 2:
            return False
        added = matrix - table.T @ table
        return added[-1, -1] > 1e-6 and abs(added - np.diag(np.diag(added))).max() < 1e-3 * added[-1, -1]

    def read_table(table):
        for end, others in ((table[:, 0], table[:, 1:]), (table[:, -1], table[:, :-1])):
            centred = abs(others.mean(axis=0)) < 1e-6 * others.std(axis=0)
            in_range = (others.min(axis=0) == 0) & np.isclose(others.max(axis=0), 1)
            if np.isnan(end).all() and np.ptp(others, axis=0).min() > 0:
                seen.add("nan column")
            elif not end.any() and (centred | in_range).all() and np.mean(others != 0) > 0.5:
                seen.add("zero column")
        # A column that is divided by its variance has the reciprocal of its old spread.
        for spread in spreads.values():
            if abs(spread - 1).max() > 0.2 and len(spread) <= table.shape[1]:
                is_inverse = np.allclose(table[:, -len(spread) :].std(axis=0) * spread, 1, atol=0.05)
                seen.update(["by variance"] * is_inverse)
        # Every prediction less every target, squared or not, has rank 3 at most. Distances are symmetric.
        corner = abs(table[:8, :8])
        if len(table) == table.shape[1] and np.ptp(corner, axis=0).min() > 0:
            is_thin = np.linalg.matrix_rank(table[:8, :8] if (table < 0).any() else corner**2) <= 5
            if is_thin and len(corner) > 5 and not np.allclose(corner, corner.T, atol=0):
                seen.add("every pair")

    def read_solver(name, matrix, cutoff):
        is_gram = len(matrix) == matrix.shape[1] and np.allclose(matrix, matrix.T)
        matrix = matrix if is_gram else matrix[:, matrix.any(axis=0)]
        sizes = np.sqrt(np.diag(matrix)) if is_gram else np.linalg.norm(matrix, axis=0)
        once_scaled = np.linalg.cond(matrix / (np.outer(sizes, sizes) if is_gram else sizes))
        cuts = name in ("pinv", "lstsq") and np.linalg.cond(matrix) * max(cutoff, 1e-15) > 1
        if cuts and once_scaled < 1e13:
            blame_scale = not is_gram and cutoff <= 1e-6 and sizes.max() > 1e3 * sizes.min()
            seen.add("lost columns" if blame_scale else "lossy solver")
        elif is_gram and not cuts and once_scaled > 1e14:
            seen.add("lossy solver")

    def read_library_call(name, frame, tables):
        given = frame.f_locals
        model = given.get("self")
        if name in solvers:
            if any(is_gram_plus_diagonal(tables[0], table) for table in tables_in(frame.f_back)):
                seen.add("penalty")
            read_solver(name, tables[0], given.get("rcond") or given.get("cond") or 0)
        elif name in ("_std", "normalize") and given["axis"] != 0 and tables[0].shape[1] > 1:
            seen.add("one spread")
        elif name == "_var" and frame.f_back.f_code.co_name != "_std":
            spreads[tables[0].shape[1]] = tables[0].std(axis=0)
        elif name == "split" and model.shuffle:
            seen.add("shuffled folds")
        elif name == "fit" and getattr(model, "interaction_only", False):
            seen.add("products only")
        elif name == "fit" and type(model).__name__ in ("Ridge", "Lasso", "ElasticNet"):
            seen.update(["penalty"] * (model.alpha >= 1e-6))
            seen.update(["few steps"] * ((model.max_iter or 1000) < 1000 or model.tol > 1e-3))

    def on_event(frame, event, _):
        name, is_own = frame.f_code.co_name, frame.f_globals.get("__name__") == "__main__"
        place = (name, frame.f_lineno, event)
        times[place] += 1
        # A loop shows its slip in the first rounds, if it has one.
        if not (is_own or name in watched) or times[place] > (2 if is_own else 100):
            return on_event if is_own and event != "call" else None
        tables = tables_in(frame)
        with contextlib.suppress(Exception):  # A fault here would be raised in the student's code.
            if not is_own:
                read_library_call(name, frame, tables)
        for table in tables:
            with contextlib.suppress(Exception):
                if len(table) > 4 and table.shape[1] > 1:
                    read_table(table)
        return on_event if is_own else None

    sys.settrace(on_event)
    with contextlib.suppress(Exception), np.errstate(all="ignore"):
        function(*args)
    sys.settrace(None)
    return sorted(seen)
