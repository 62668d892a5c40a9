# %% right: pyplot, shown and closed
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, val_mse, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()
    plt.show()
    plt.close()


# %% right: semilogy, with the names given to legend
def plot_sweep(degrees, train_mse, val_mse):
    plt.semilogy(degrees, val_mse, degrees, train_mse)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend(["held out", "training"])


# %% right: scatter, with the winner marked
def plot_sweep(degrees, train_mse, val_mse):
    plt.scatter(degrees, train_mse, label="train")
    plt.scatter(degrees, val_mse, label="validation")
    best = np.argmin(val_mse)
    plt.axvline(degrees[best], label="best")
    plt.plot(degrees[best], val_mse[best], "*")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% right: one point at a time
def plot_sweep(degrees, train_mse, val_mse):
    for d, train, val in zip(degrees, train_mse, val_mse):
        (blue,) = plt.plot(d, train, "bo")
        (red,) = plt.plot(d, val, "ro")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend([red, blue], ["validation", "train"])


# %% right: two panels, with labels and a legend that belong to the figure
def plot_sweep(degrees, train_mse, val_mse):
    fig, (top, bottom) = plt.subplots(2, sharex=True)
    top.plot(degrees, train_mse, label="train")
    bottom.plot(degrees, val_mse, label="validation", color="red")
    fig.supxlabel("degree")
    fig.supylabel("MSE")
    fig.legend()
    return fig


# %% right: twin axes, in another language
def plot_sweep(degrees, train_mse, val_mse):
    _, left = plt.subplots()
    right = left.twinx()
    lines = left.plot(degrees, train_mse, "b") + right.plot(degrees, val_mse, "r")
    left.set(xlabel="Grad", ylabel="Fehler")
    left.legend(lines, ["Lernen", "Kontrolle"])


# %% right: bars side by side, with the degrees as tick labels
def plot_sweep(degrees, train_mse, val_mse):
    places = np.arange(len(degrees))
    plt.bar(places - 0.2, train_mse, 0.4, label="train")
    plt.bar(places + 0.2, val_mse, 0.4, label="validation")
    plt.xticks(places, degrees)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% right: pandas draws it
import pandas as pd


def plot_sweep(degrees, train_mse, val_mse):
    pd.DataFrame({"train": train_mse, "val": val_mse}, index=degrees).plot(xlabel="degree", ylabel="MSE")


# %% wrong position-for-degree: no horizontal values
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(train_mse, label="train")
    plt.plot(val_mse, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong train-val-swapped: each curve has the other's label
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="validation")
    plt.plot(degrees, val_mse, label="train")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong train-val-swapped: legend gets the names in the other order
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse)
    plt.plot(degrees, val_mse)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend(["validation", "train"])


# %% wrong wrong-error-measure: draws the square roots
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, np.sqrt(train_mse), label="train")
    plt.plot(degrees, np.sqrt(val_mse), label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong constant-answer: the lesson's numbers are typed in
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot([1, 2, 3], [2.87, 2.82, 1.87], label="train")
    plt.plot([1, 2, 3], [5.03, 5.04, 2.80], label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: no legend
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, val_mse, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")


# %% wrong: no label on the vertical axis
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, val_mse, label="validation")
    plt.xlabel("degree")
    plt.legend()


# %% wrong: the axis labels have changed places
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, val_mse, label="validation")
    plt.xlabel("MSE")
    plt.ylabel("degree")
    plt.legend()


# %% wrong: the training errors are drawn twice
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, train_mse, label="validation")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: single points without a marker, which draw nothing
def plot_sweep(degrees, train_mse, val_mse):
    for d, train, val in zip(degrees, train_mse, val_mse):
        plt.plot(d, train, "b")
        plt.plot(d, val, "r")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend(["train", "validation"])


# %% wrong: the legend names one curve and the winner
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="train")
    plt.plot(degrees, val_mse)
    plt.axvline(degrees[np.argmin(val_mse)], color="grey", label="best")
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% right: degrees as text, error bars, and a hand-made legend
from matplotlib.patches import Patch


def plot_sweep(degrees, train_mse, val_mse):
    names = [f"d = {degree}" for degree in degrees]
    plt.step(names, train_mse, "b", where="mid")
    plt.errorbar(names, val_mse, yerr=0.1, fmt="ro", capsize=3)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend(
        handles=[Patch(color="b", label="fitted rows"), Patch(color="r", label="not used in training")]
    )


# %% wrong train-val-swapped: longer names, each on the other curve
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, val_mse, label="Training error")
    plt.plot(degrees, train_mse, label="Validation error")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong train-val-swapped: points, named in the other order by the figure's legend
def plot_sweep(degrees, train_mse, val_mse):
    figure, ax = plt.subplots()
    ax.scatter(degrees, train_mse)
    ax.scatter(degrees, val_mse)
    ax.set(xlabel="Degree", ylabel="MSE")
    figure.legend(["Held-out rows", "Training rows"])


# %% wrong: axis limits fixed for the lesson's data hide other errors
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "o-", label="training")
    plt.plot(degrees, val_mse, "o-", label="validation")
    plt.ylim(1.5, 5.5)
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


# %% right: limits that follow the data, with bars half cut off at the ends
def plot_sweep(degrees, train_mse, val_mse):
    plt.bar(np.array(degrees) - 0.2, train_mse, 0.4, label="training")
    plt.bar(np.array(degrees) + 0.2, val_mse, 0.4, label="validation")
    plt.xlim(min(degrees), max(degrees))
    plt.ylim(0, max(*train_mse, *val_mse))
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: the horizontal axis ends at the lesson's last degree
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, label="training")
    plt.plot(degrees, val_mse, label="validation")
    plt.xlim(0, 9)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: the upper limit follows the validation errors alone
def plot_sweep(degrees, train_mse, val_mse):
    _, ax = plt.subplots()
    ax.plot(degrees, train_mse, label="Training")
    ax.plot(degrees, val_mse, label="Validation")
    ax.set(xlabel="Degree", ylabel="MSE", ylim=(0, 1.2 * max(val_mse)))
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


# %% wrong: both curves look alike
def plot_sweep(degrees, train_mse, val_mse):
    plt.figure()
    plt.plot(degrees, train_mse, "bo-", label="Training")
    plt.plot(degrees, val_mse, "bo-", label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% right: black lines that differ only in width
def plot_sweep(degrees, train_mse, val_mse):
    plt.plot(degrees, train_mse, "k-", linewidth=1, label="Training")
    plt.plot(degrees, val_mse, "k-", linewidth=4, label="Validation")
    plt.xlabel("Degree")
    plt.ylabel("MSE")
    plt.legend()


# %% wrong: always five points
def plot_sweep(degrees, train_mse, val_mse):
    for name, errors in (("training", train_mse), ("validation", val_mse)):
        plt.plot(degrees[:5], [errors[i] for i in range(5)], label=name)
    plt.xlabel("degree")
    plt.ylabel("MSE")
    plt.legend()
