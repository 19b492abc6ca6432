"""Whether the quiz names a learner's one mistake and no other.

    python -m benchmarks.learners [--rounds N] [fu] [han] [points]

The learners are those of `tests/support/learners.py`, who count by the `mahjong` package. Each
sits rounds of 15 questions in `tenbou quiz`, and is judged by its last line.
"""

import argparse

from tests.support.learners import LEARNERS, is_told


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kinds", nargs="*", default=list(LEARNERS))
    parser.add_argument("--rounds", type=int, default=100)
    options = parser.parse_args()
    seeds = range(1000, 1000 + options.rounds)
    for kind in options.kinds:
        print(f"{kind}, {options.rounds} rounds each: steady, and with one answer in ten random")
        for name in LEARNERS[kind]:
            shares = (
                sum(is_told(kind, name, seed, stray) for seed in seeds) / len(seeds)
                for stray in (0, 0.1)
            )
            print(f"  {name:36}", *(f"{share:5.0%}" for share in shares), flush=True)


if __name__ == "__main__":
    main()
