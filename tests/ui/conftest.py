"""A window for tests, with or without a display."""

import pytest

from derelict.ui.launch import NoWindow, go_headless, new_app
from tests.ui.painting import CachingExecutor

go_headless()
try:
    import arcade  # noqa: F401
except ImportError as error:
    NO_OPENGL = f"no OpenGL 3.3 is to be had here: {error}"
else:
    NO_OPENGL = ""


class Unimportable(pytest.Module):
    def collect(self):
        pytest.skip(NO_OPENGL)


def pytest_pycollect_makemodule(module_path, parent):
    """Without OpenGL's libraries, only the painters can be imported."""
    if NO_OPENGL and module_path.parent.name != "art":
        return Unimportable.from_parent(parent, path=module_path)
    return None


def pytest_collection_modifyitems(items):
    """A test that opens a window is slow."""
    for item in items:
        if "open_app" in item.fixturenames:
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def opened(monkeypatch):
    """The folders that were handed to the system, which must open none."""
    folders = []
    monkeypatch.setattr("typer.launch", folders.append)
    return folders


@pytest.fixture(scope="session")
def content():
    from derelict import load_content

    return load_content()


@pytest.fixture(scope="session")
def pictures_are_painted_once(tmp_path_factory):
    from derelict.ui.menus import backdrop

    # Otherwise each window that opens before the first has finished would begin the title's picture too.
    backdrop._paint(backdrop.SMALL, tmp_path_factory.mktemp("cache"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("derelict.ui.kit.textures.ThreadPoolExecutor", CachingExecutor)
        yield


@pytest.fixture
def open_app(content, pictures_are_painted_once):
    """Opens windows of any size on any content, and closes them after the test."""
    opened = []

    def open_one(size=(1280, 720), content=content):
        try:
            opened.append(new_app(content, size))
        except NoWindow as error:
            pytest.skip(f"no OpenGL 3.3 is to be had here: {error}")
        opened[-1].settings.mute = True
        return opened[-1]

    yield open_one
    for app in reversed(opened):
        app.close()


@pytest.fixture
def app(open_app):
    return open_app()


@pytest.fixture
def user(app):
    from tests.ui.user import SimulatedUser

    return SimulatedUser(app)
