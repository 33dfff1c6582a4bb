from tests.ui.menus.conftest import finished as finished
