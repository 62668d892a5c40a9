"""Makes unseeded random numbers repeat, so that the same notebook gets the same score."""

import random

import numpy as np

_SEED = 0
_entropy = random.Random(_SEED)


def replace_entropy() -> None:
    """Generators that are made without a seed draw one from us, and not from the system."""
    vars(np.random.bit_generator).update(randbits=_entropy.getrandbits)
    seed = random.Random.seed
    random.Random.seed = lambda self, a=None, version=2: seed(  # type: ignore[method-assign]
        self, _entropy.getrandbits(64) if a is None else a, version
    )
    vars(random).update(seed=vars(random)["_inst"].seed)


def seed_randomness() -> None:
    _entropy.seed(_SEED)
    random.seed(_SEED)
    np.random.seed(_SEED)
