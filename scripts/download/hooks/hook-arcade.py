"""Takes the place of Arcade's own hook, which brings all of its fonts and pictures, and misplaces VERSION."""

from PyInstaller.utils.hooks import collect_data_files

hiddenimports = ["arcade.gl.backends.opengl.provider"]
datas = collect_data_files(
    "arcade",
    includes=[
        "VERSION",
        "resources/system/gamecontrollerdb.txt",
        "resources/system/shaders",
        "resources/system/fonts/ttf/Liberation/Liberation_Sans_Regular.ttf",
        "resources/system/fonts/ttf/Liberation/Liberation_Sans_Bold.ttf",
    ],
)
