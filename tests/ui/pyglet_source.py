"""Runs parts of pyglet's own source that cannot be imported on this system."""

import __future__

import ast
from pathlib import Path
from types import SimpleNamespace

import pyglet

ROOT = Path(pyglet.__file__).parent


def functions_of(file, *wanted, **stand_ins):
    """Gives functions or methods without their decorators. `stand_ins` are the global names that they use."""
    tree = ast.parse((ROOT / file).read_text("utf-8"))
    found = [one for one in ast.walk(tree) if isinstance(one, ast.FunctionDef) and one.name in wanted]
    for function in found:
        function.decorator_list = []
    exec(compile(ast.Module(found, []), file, "exec", __future__.annotations.compiler_flag), stand_ins)
    return SimpleNamespace(**{name: stand_ins[name] for name in wanted})
