"""Reads and layers YAML against a schema. It knows no word of the game.

A file is read into nodes (`reading`), typed by the schema (`fitting`), laid over the files before it
(`layering`), and validated into models (`building`). `loading` runs these steps.
"""

from derelict.catalog.assets import Picture, Sound
from derelict.catalog.loading import Catalog, load
from derelict.catalog.names import Id, Ref, fold, nearest, suggest
from derelict.catalog.problems import ContentError, Place, Problem
from derelict.catalog.schema import AllOf, KeyPath, Many, Patch, Schema, Word, walk
