"""Runs an instructor's commands in random orders, against a model of the grades that they should give.

Example: python benchmarks/sequences.py --terms 1000
"""

import argparse
import sys
from pathlib import Path

from hypothesis import seed, settings
from hypothesis.stateful import run_state_machine_as_test

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from results.term import SETTINGS, Term


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--terms", type=int, default=1000)
    parser.add_argument("--commands", type=int, default=20, help="the most in one term")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    long = settings(SETTINGS, max_examples=options.terms, stateful_step_count=options.commands)
    run_state_machine_as_test(seed(options.seed)(Term), settings=long)
    print(f"{options.terms} terms of up to {options.commands} commands gave the model's grades.")


if __name__ == "__main__":
    main()
