import os
import shutil
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def rig(tmp_path):
    from rig import Rig

    return Rig(tmp_path)


@pytest.fixture(scope="session")
def need():
    """Finds a program. Without it the test is skipped, or in CI, fails."""

    def find(program):
        if path := shutil.which(program):
            return path
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
        return None

    return find


@pytest.fixture(scope="module")
def browser(need):
    from playwright.sync_api import sync_playwright
    from web import FLAGS

    chromium = need("chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


@pytest.fixture(scope="session")
def published_site(need, tmp_path_factory):
    if not (checkout := os.environ.get("PYXEL_WEB_RUNTIME")):
        pytest.skip("PYXEL_WEB_RUNTIME names no checkout of Pyxel")
    from visiting import published

    with published(checkout, need("npm"), tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture
def visit(need, published_site, tmp_path):
    """Opens a browser with a new profile: see visiting.py."""
    from visiting import ENGINES, Visit

    def begin(engine, phone=None):
        for program in ("Xvfb", *ENGINES[engine]):
            need(program)
        return visits.enter_context(Visit(engine, published_site, tmp_path, phone))

    with ExitStack() as visits:
        yield begin
