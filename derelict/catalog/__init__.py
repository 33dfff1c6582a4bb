"""Reads and layers YAML against a schema. It knows no word of the game.

A file (`sources`) is read into nodes (`reading`), typed by the schema (`fitting`), laid over those before it
(`layering`), and validated into models (`building`). `loading` runs these steps.
"""

from derelict.catalog.assets import Picture
from derelict.catalog.catalog import Catalog
from derelict.catalog.loading import load
from derelict.catalog.manifest import Manifest, Mod
from derelict.catalog.names import Id, Mention, Ref, fold, suggest
from derelict.catalog.problems import ContentError, Place, Problem
from derelict.catalog.schema import AllOf, KeyPath, Many, Patch, Schema, Word, walk
