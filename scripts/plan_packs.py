"""Complete scenarios/combined/_packs.yaml after a change to the features. With --afresh, plan every pack anew."""

import sys

from turnproof.combining.features import features
from turnproof.combining.packs import PACKS_FILE, packs, rows_of
from turnproof.combining.planning import completed

HEADING = (
    "# Written by scripts/plan_packs.py. Each column is one combined case, and an x says that it has the feature.\n"
)


def main() -> None:
    so_far = [] if "--afresh" in sys.argv else [pack & features().keys() for pack in packs()]
    planned = completed(so_far)
    width = max(map(len, features())) + 2
    lines = [f'{name + ":":<{width}}"{row}"\n' for name, row in rows_of(planned).items()]
    PACKS_FILE.write_text(HEADING + "".join(lines))
    print(f"{len(planned)} packs hold {len(features())} features")


if __name__ == "__main__":
    main()
