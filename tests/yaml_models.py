"""Makes a model from data that is written as in a mod, with its shorthands."""

from pathlib import Path

import yaml

from derelict.catalog import ContentError
from derelict.catalog.building import Builder
from derelict.catalog.fitting import Fitter
from derelict.catalog.layering import Inheritance
from derelict.catalog.problems import Report
from derelict.catalog.reading import read
from derelict.catalog.sources import Source


class _Text(Source):
    def __init__(self, text):
        super().__init__(Path("test.yaml"))
        self.text = text

    def read(self, path, most):
        return self.text.encode()


def from_yaml(model, data):
    source, report, name = _Text(yaml.dump(data, Dumper=yaml.CSafeDumper, sort_keys=False)), Report(), "test"
    [node] = read(source, source.path, report)
    fitted = Fitter(model, report, source).record(node, model, name)
    value = Builder(report).build(Inheritance(report).resolve(fitted), name)
    if report.problems:
        raise ContentError(report.problems)
    return value
