# %% right: one plot call, legend from a list, winner marked
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "b.-", degrees, val_mse, "r.--")
    plt.legend(["rows used for fitting", "unseen rows"])
    best = best_degree(degrees, val_mse)
    plt.axvline(best, color="grey", linestyle=":")
    plt.annotate("best", (best, min(val_mse)))
    plt.xlabel("highest power of x")
    plt.ylabel("average squared miss")
    plt.show()


# %% right: pandas grouped bars
import pandas as pd


def plot_sweep(degrees, train_mse, val_mse):
    table = pd.DataFrame({"Training": train_mse, "Validation": val_mse}, index=degrees)
    return table.plot.bar(xlabel="Degree", ylabel="MSE", rot=0)


# %% right: two log panels, figure legend and shared labels
def plot_sweep(degrees, train_mse, val_mse):
    fig, (top, bottom) = plt.subplots(2, 1, sharex=True, layout="constrained")
    top.semilogy(degrees, val_mse, "s-", color="C1", label="validation")
    bottom.semilogy(degrees, train_mse, "o-", color="C0", label="training")
    fig.supxlabel("degree")
    fig.supylabel("MSE")
    fig.legend(loc="outside upper right")
    plt.show()
    plt.close(fig)


# %% right: black and white, gap shaded, hand-made legend
from matplotlib.lines import Line2D


def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.fill_between(degrees, train_mse, val_mse, color="0.9")
    ax.plot(degrees, val_mse, "k--")
    ax.plot(degrees, train_mse, "k-")
    keys = [Line2D([], [], color="k", linestyle=style) for style in ("-", "--")]
    ax.legend(keys, ["train", "held out"])
    ax.set(xlabel="d", ylabel="MSE", xticks=degrees)
    return fig


# %% right: one scatter call for each point
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    for i in range(len(degrees)):
        plt.scatter(degrees[i], train_mse[i], c="green", label="train MSE" if i == 0 else None)
        plt.scatter(degrees[i], val_mse[i], c="purple", marker="x", label="val MSE" if i == 0 else None)
    plt.xlabel("Polynomial degree")
    plt.ylabel("Error")
    plt.legend()


# %% wrong position-for-degree: counts from one
def plot_sweep(degrees, train_mse, val_mse):
    xs = range(1, len(degrees) + 1)
    plt.plot(xs, train_mse, label="training")
    plt.plot(xs, val_mse, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong train-val-swapped: legend list in the other order, both lines black
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, val_mse, "k--")
    plt.plot(degrees, train_mse, "k-")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend(["training", "validation"])


# %% wrong: pasted label names both curves training
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-", label="training MSE")
    plt.plot(degrees, val_mse, "o-", label="training MSE")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: axis limits fixed for the lesson's data hide other errors
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-", label="training")
    plt.plot(degrees, val_mse, "o-", label="validation")
    plt.ylim(1.5, 5.5)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% right: pandas bars
def plot_sweep(degrees, train_mse, val_mse):
    import pandas as pd

    table = pd.DataFrame({"Training": train_mse, "Validation": val_mse}, index=degrees)
    table.plot.bar(xlabel="Polynomial degree", ylabel="MSE", rot=0)


# %% right: two log panels and a figure legend
def plot_sweep(degrees, train_mse, val_mse):
    fig, (top, bottom) = plt.subplots(2, sharex=True)
    top.semilogy(degrees, train_mse, "bo-", label="rows used in the fit")
    bottom.semilogy(degrees, val_mse, "rs-", label="rows not used in training")
    fig.supxlabel("d")
    fig.supylabel("mean squared error")
    fig.legend()
    plt.show()


# %% right: one call, winner marked
def plot_sweep(degrees, train_mse, val_mse):
    lines = plt.plot(degrees, np.c_[val_mse, train_mse], marker=".")
    mark = plt.axvline(best_degree(degrees, val_mse), color="grey", ls=":")
    plt.fill_between(degrees, train_mse, val_mse, alpha=0.1)
    plt.legend([*lines, mark], ["held out", "train", "lowest validation error"])
    plt.gca().set(xlabel="model complexity (degree)", ylabel="error at each degree")


# %% right: points one by one, legend by hand
def plot_sweep(degrees, train_mse, val_mse):
    from matplotlib.patches import Patch

    fig, ax = plt.subplots()
    for d, a, b in zip(degrees, train_mse, val_mse):
        ax.scatter(d, a, color="green")
        ax.scatter(d, b, color="purple")
    ax.legend(handles=[Patch(color="green", label="train"), Patch(color="purple", label="val")])
    ax.set_xlabel("degree")
    ax.set_ylabel("MSE")
    return fig


# %% wrong position-for-degree: no x values
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(train_mse, "o-")
    plt.plot(val_mse, "s-")
    plt.legend(["Training", "Validation"])
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.show()


# %% wrong train-val-swapped: legend list in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-")
    plt.plot(degrees, val_mse, "s-")
    plt.legend(["Validation", "Training"])
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.show()


# %% wrong: top of the view from validation only
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-")
    plt.plot(degrees, val_mse, "s-")
    plt.legend(["Training", "Validation"])
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.ylim(0, 1.05 * max(val_mse))


# %% wrong: fixed degree range
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-")
    plt.plot(degrees, val_mse, "s-")
    plt.legend(["Training", "Validation"])
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.xlim(0.5, 5.5)


# %% right: two panels on a log scale
def plot_sweep(degrees, train_mse, val_mse):
    fig, axes = plt.subplots(1, 2, sharey=True)
    for ax, errors, name, colour in zip(
        axes, (train_mse, val_mse), ("training error", "validation error"), ("C0", "C3")
    ):
        ax.semilogy(degrees, errors, marker=".", color=colour, label=name)
        ax.set(xlabel="polynomial degree", ylabel="mean squared error")
        ax.legend()
    return fig


# %% right: grouped bars
def plot_sweep(degrees, train_mse, val_mse):
    d = np.array(degrees)
    fig, ax = plt.subplots()
    ax.bar(d - 0.2, train_mse, 0.4, label="train")
    ax.bar(d + 0.2, val_mse, 0.4, label="val")
    ax.set_xticks(d)
    ax.set_xlabel("d")
    ax.set_ylabel("MSE")
    ax.legend()


# %% right: pandas
import pandas as pd


def plot_sweep(degrees, train_mse, val_mse):
    pd.DataFrame({"train_mse": train_mse, "val_mse": val_mse}, index=pd.Index(degrees, name="degree")).plot(
        style="o-", ylabel="error"
    )
    plt.show()


# %% right: scatter, a figure legend from handles, the best degree marked
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    v = ax.scatter(degrees, val_mse, marker="^")
    t = ax.scatter(degrees, train_mse)
    best = ax.axvline(best_degree(degrees, val_mse), ls=":", color="grey")
    fig.legend([t, v, best], ["Training set", "Held-out set", "Best degree"])
    fig.supxlabel("Degree")
    fig.supylabel("MSE")
    plt.show()


# %% wrong position-for-degree: no x values
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(train_mse, "o-", label="Training")
    plt.plot(val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong position-for-degree: 1, 2, 3 along the axis
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(range(1, len(degrees) + 1), train_mse, "o-", label="Training")
    plt.plot(range(1, len(degrees) + 1), val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong train-val-swapped: labels crossed
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, val_mse, "o-", label="Training")
    plt.plot(degrees, train_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong train-val-swapped: legend list in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-")
    plt.plot(degrees, val_mse, "s-")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend(["Validation", "Training"])
    plt.show()


# %% wrong wrong-error-measure: roots drawn
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, np.sqrt(train_mse), "o-", label="Training")
    plt.plot(degrees, np.sqrt(val_mse), "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("RMSE")
    plt.legend()
    plt.show()


# %% wrong constant-answer: sweeps the lesson's data
def plot_sweep(degrees, train_mse, val_mse):
    train_mse, val_mse = sweep_degrees(X_large[:40], y_large[:40], X_large[40:], y_large[40:], degrees)
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong: top of the axis set from validation only
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.ylim(0, 1.1 * max(val_mse))
    plt.legend()
    plt.show()


# %% wrong: legend is never called
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend
    plt.show()


# %% wrong: axes exchanged
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(train_mse, degrees, "o-", label="Training")
    plt.plot(val_mse, degrees, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% right: grouped bars
def plot_sweep(degrees, train_mse, val_mse):
    d = np.array(degrees)
    fig, ax = plt.subplots()
    ax.bar(d - 0.2, train_mse, 0.4, label="Train")
    ax.bar(d + 0.2, val_mse, 0.4, label="Validation")
    ax.set(xlabel="Polynomial degree", ylabel="MSE", xticks=d)
    ax.legend()
    return fig


# %% right: pandas on a log scale
import pandas as pd


def plot_sweep(degrees, train_mse, val_mse):
    pd.DataFrame({"training error": train_mse, "validation error": val_mse}, index=degrees).plot(
        logy=True, marker="o", xlabel="degree", ylabel="mean squared error"
    )
    plt.show()


# %% right: two panels and a figure legend
def plot_sweep(degrees, train_mse, val_mse):
    fig, axes = plt.subplots(1, 2, sharey=True)
    for ax, errors, name, colour in zip(axes, (train_mse, val_mse), ("training", "held-out"), "br"):
        ax.scatter(degrees, errors, c=colour, label=name)
        ax.set_xlabel("degree")
        ax.set_ylabel("MSE")
    fig.legend()
    plt.show()


# %% right: legend by list, winner marked
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, val_mse, "s-", degrees, train_mse, "o--")
    plt.axvline(best_degree(degrees, val_mse), color="grey", ls=":")
    plt.legend(["val MSE", "train MSE", "best degree"])
    plt.xlabel("d")
    plt.ylabel("error")
    plt.grid(True)


# %% wrong position-for-degree: no horizontal values
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(train_mse, "o-", label="Training")
    plt.plot(val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong position-for-degree: counts from 1
def plot_sweep(degrees, train_mse, val_mse):
    _, ax = plt.subplots()
    xs = np.arange(len(degrees)) + 1
    for name, errors in {"train": train_mse, "validation": val_mse}.items():
        ax.semilogy(xs, errors, label=name)
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()


# %% wrong train-val-swapped: the legend list is in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, val_mse)
    plt.plot(degrees, train_mse)
    plt.legend(["train", "validation"])
    plt.xlabel("degree")
    plt.ylabel("MSE")


# %% wrong wrong-error-measure: roots are drawn
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, np.sqrt(train_mse), "o-", label="Training")
    plt.plot(degrees, np.sqrt(val_mse), "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("RMSE")
    plt.legend()
    plt.show()


# %% wrong constant-answer: the lesson's table is drawn
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(range(1, 9), [3.73, 3.72, 1.91, 1.89, 1.72, 1.71, 1.70, 1.70], "o-", label="Training")
    plt.plot(range(1, 9), [4.68, 4.75, 4.89, 4.93, 4.10, 4.14, 3.99, 4.09], "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()


# %% wrong: the top of the view follows the validation curve only
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.ylim(0, 1.1 * max(val_mse))
    plt.legend()
    plt.show()


# %% wrong: legend is named but not called
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "s-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend
    plt.show()


# %% right: pandas plot on a log scale
import pandas as pd


def plot_sweep(degrees, train_mse, val_mse):
    ax = pd.DataFrame({"Training": train_mse, "Validation": val_mse}, index=degrees).plot(
        logy=True, marker="s", grid=True
    )
    ax.set(xlabel="Polynomial degree", ylabel="MSE")


# %% right: grouped bars on named positions
def plot_sweep(degrees, train_mse, val_mse):
    at = np.arange(len(degrees))
    fig, ax = plt.subplots()
    ax.bar(at - 0.2, train_mse, 0.4, label="fitted rows")
    ax.bar(at + 0.2, val_mse, 0.4, label="held-out rows")
    ax.set_xticks(at, [str(d) for d in degrees])
    ax.set(xlabel="degree", ylabel="mean squared error")
    ax.legend()
    plt.show()


# %% right: stacked panels, one figure legend
def plot_sweep(degrees, train_mse, val_mse):
    fig, (a, b) = plt.subplots(2, 1, sharex=True)
    a.plot(degrees, train_mse, "o-", color="navy", label="train")
    b.plot(degrees, val_mse, "o-", color="darkred", label="validation")
    fig.supxlabel("Degree")
    fig.supylabel("MSE")
    fig.legend()
    return fig


# %% right: marks the winner and shades the gap
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.fill_between(degrees, train_mse, val_mse, color="0.9")
    plt.plot(degrees, val_mse, "r^-", label="Validation MSE")
    plt.plot(degrees, train_mse, "bo--", label="Training MSE")
    i = int(np.argmin(val_mse))
    plt.scatter([degrees[i]], [val_mse[i]], s=200, marker="*", c="gold", label="Lowest validation error")
    plt.axvline(degrees[i], color="grey", ls=":")
    plt.xlabel("Model complexity (degree)")
    plt.ylabel("Error")
    plt.legend()


# %% wrong position-for-degree: no horizontal values
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(train_mse, "o-", label="Training")
    ax.plot(val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()


# %% wrong position-for-degree: counts from one
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(range(1, len(degrees) + 1), train_mse, "o-", label="Training")
    ax.plot(range(1, len(degrees) + 1), val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()


# %% wrong train-val-swapped: legend list in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, val_mse, degrees, train_mse)
    plt.legend(["train", "validation"])
    plt.xlabel("degree")
    plt.ylabel("MSE")


# %% wrong wrong-error-measure: draws roots
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(degrees, np.sqrt(train_mse), "o-", label="Training")
    ax.plot(degrees, np.sqrt(val_mse), "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()


# %% wrong constant-answer: sweeps the lesson's data again
def plot_sweep(degrees, train_mse, val_mse):
    train_mse, val_mse = sweep_degrees(X_large[:40], y_large[:40], X_large[40:], y_large[40:], list(degrees))
    fig, ax = plt.subplots()
    ax.plot(degrees, train_mse, "o-", label="Training")
    ax.plot(degrees, val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()


# %% wrong stale-state: points pile up between calls
points = []


def plot_sweep(degrees, train_mse, val_mse):
    points.extend(zip(degrees, train_mse, val_mse))
    degrees, train_mse, val_mse = zip(*points)
    fig, ax = plt.subplots()
    ax.plot(degrees, train_mse, "o-", label="Training")
    ax.plot(degrees, val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend()


# %% wrong: the top of the view follows validation alone
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(degrees, train_mse, "o-", label="Training")
    ax.plot(degrees, val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.set_ylim(0, 1.1 * max(val_mse))
    ax.legend()


# %% wrong: legend is named but never called
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(degrees, train_mse, "o-", label="Training")
    ax.plot(degrees, val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.legend


# %% wrong: the horizontal view assumes no gaps
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    ax.plot(degrees, train_mse, "o-", label="Training")
    ax.plot(degrees, val_mse, "s-", label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE")
    ax.set_xlim(0.5, len(degrees) + 0.5)
    ax.legend()


# %% right: pandas, log scale
def plot_sweep(degrees, train_mse, val_mse):
    import pandas as pd

    pd.DataFrame({"Training": train_mse, "Validation": val_mse}, index=degrees).plot(
        marker="o", logy=True, xlabel="Degree", ylabel="MSE"
    )


# %% right: grouped bars
def plot_sweep(degrees, train_mse, val_mse):
    fig, ax = plt.subplots()
    at = np.arange(len(degrees))
    ax.bar(at - 0.2, train_mse, 0.4, label="rows that were fitted")
    ax.bar(at + 0.2, val_mse, 0.4, label="held-out rows")
    ax.set_xticks(at, [str(d) for d in degrees])
    ax.set(xlabel="polynomial degree", ylabel="mean squared error")
    fig.legend()
    return fig


# %% right: two panels
def plot_sweep(degrees, train_mse, val_mse):
    fig, axes = plt.subplots(2, 1, sharex=True)
    for ax, e, name, c in zip(axes, (train_mse, val_mse), ("train", "validation"), "br"):
        ax.scatter(degrees, e, color=c, label=name)
        ax.legend()
    fig.supxlabel("degree")
    fig.supylabel("MSE")
    plt.show()


# %% right: one plot call, shaded gap, best degree marked
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    lines = plt.plot(degrees, train_mse, "s--", degrees, val_mse, "o-")
    plt.fill_between(degrees, train_mse, val_mse, alpha=0.1, color="grey")
    plt.axvline(best_degree(degrees, val_mse), color="k", ls=":")
    plt.legend(lines, ["train MSE", "val MSE"])
    plt.xlabel("d")
    plt.ylabel("error")


# %% wrong position-for-degree: no x values
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(train_mse, "o-", label="Training")
    plt.plot(val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong position-for-degree: counts from one
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(range(1, len(degrees) + 1), train_mse, "o-", label="Training")
    plt.plot(range(1, len(degrees) + 1), val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong train-val-swapped: legend list in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend(["Validation", "Training"])


# %% wrong train-val-swapped: zip out of step
def plot_sweep(degrees, train_mse, val_mse):
    _, ax = plt.subplots()
    for name, e in zip(["train", "val"], [val_mse, train_mse]):
        ax.semilogy(degrees, e, label=name)
    ax.set(xlabel="degree", ylabel="MSE")
    ax.legend()


# %% wrong wrong-error-measure: roots
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, np.sqrt(train_mse), "o-", label="Training")
    plt.plot(degrees, np.sqrt(val_mse), "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong constant-answer: sweeps the lesson's data again
def plot_sweep(degrees, train_mse, val_mse):
    train_mse, val_mse = sweep_degrees(X_large[:40], y_large[:40], X_large[40:], y_large[40:], degrees)
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong degree-off-by-one: adds one to the degrees
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(np.array(degrees) + 1, train_mse, "o-", label="Training")
    plt.plot(np.array(degrees) + 1, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong predictions-reordered mutates-input: sorts the errors
def plot_sweep(degrees, train_mse, val_mse):
    val_mse.sort()
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: the top follows the validation curve alone
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.ylim(0, 1.1 * max(val_mse))
    plt.legend()


# %% wrong: legend is not called
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "o-", label="Training")
    plt.plot(degrees, val_mse, "o-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend


# %% wrong: both curves look alike
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "bo-", label="Training")
    plt.plot(degrees, val_mse, "bo-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()
