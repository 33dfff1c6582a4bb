"""Print the ids of the built-in content. Before work on a new release, keep them from the project's root:

python -m scripts.list_ids > derelict/session/releases/0.2.txt
"""

import sys
from pathlib import Path

from derelict.catalog.loading import read_mod
from derelict.catalog.new_ids import named_in
from derelict.catalog.problems import Report
from derelict.session.content import BUILT_IN
from derelict.session.rule_sets import Root


def built_in_ids(folders=BUILT_IN):
    trees = [read_mod(Root, folder, Report(), [], None).content for folder in folders]
    return sorted({one.path for tree in trees for one in named_in(tree)})


if __name__ == "__main__":
    print("\n".join(map(" ".join, built_in_ids([*map(Path, sys.argv[1:])] or BUILT_IN))))
