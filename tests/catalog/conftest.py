from textwrap import dedent

import pytest

from derelict.catalog import ContentError, load
from tests.catalog.toy import Root


@pytest.fixture
def layered(tmp_path):
    """Load texts or bytes as the layers 0.yaml, 1.yaml and so on."""

    def layered(*texts, builtin=0):
        paths = [tmp_path / f"{index}.yaml" for index in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_bytes(text if isinstance(text, bytes) else dedent(text).lstrip("\n").encode())
        return load(Root, paths, builtin=builtin)

    return layered


@pytest.fixture
def problems(layered):
    """The problems in some layers, each as 'file:line:column: message'."""

    def problems(*texts):
        with pytest.raises(ContentError) as caught:
            layered(*texts)
        found = caught.value.problems
        return [
            f"{each.place.path.name}:{each.place.line}:{each.place.column}: {each.message}" for each in found
        ]

    return problems
