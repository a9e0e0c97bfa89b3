"""One small exported lesson, and a browser that opens pages from disk."""

import os
import shutil
from contextlib import ExitStack
from dataclasses import replace
from functools import cache

import pytest
from playwright.sync_api import sync_playwright

from regression_lesson.export import clips, page, video
from tests.synthetic import synthetic_film, synthetic_lesson

DEVICES = {
    "desktop": {"viewport": {"width": 1024, "height": 768}},
    "phone": {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True},
}


@pytest.fixture(scope="session")
def film(tmp_path_factory):
    """Four steps in three sections. Nothing moves in the second step."""
    return synthetic_film(tmp_path_factory.mktemp("reels"), sound=True, gif_frames=True)


@pytest.fixture(scope="session")
def folder(film, tmp_path_factory):
    output = tmp_path_factory.mktemp("Zoë's lesson #1")
    for exporter in (video, clips, page):
        exporter.export(film, output)
    return output


@pytest.fixture(scope="package")
def browser():
    program = shutil.which("chromium")
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The page is tested in Chromium, and there is no `chromium` on PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="package")
def tabs(browser):
    """One for each device, shared between tests, since a new tab costs a new process."""
    return cache(lambda device: browser.new_context(offline=True, **DEVICES[device]).new_page())


@pytest.fixture
def visit(tabs):
    """Opens a page. The test then fails on any error in it, or any request beyond the disk."""
    complaints = []

    def on_request(request):
        if not request.url.startswith(("file:", "data:")):
            complaints.append(request.url)

    def open_page(folder, device="desktop", missing_files=False):
        tab = tabs(device)
        listeners = {"request": on_request, "pageerror": lambda error: complaints.append(error)}
        if not missing_files:
            listeners["console"] = lambda message: complaints.append(message.text)
        for event, listener in listeners.items():
            tab.on(event, listener)
            cleanup.callback(tab.remove_listener, event, listener)
        tab.goto((folder / "lesson.html").as_uri())
        return tab

    with ExitStack() as cleanup:
        yield open_page
    assert complaints == []


@pytest.fixture
def with_data(film, folder, tmp_path):
    """The same film in a folder of its own, with a page for other data or settings."""

    def export(dataset=None, **settings):
        shutil.copytree(folder, tmp_path / "lesson", dirs_exist_ok=True)
        lesson = synthetic_lesson(dataset=dataset, **settings)
        page.export(replace(film, lesson=lesson), tmp_path / "lesson")
        return tmp_path / "lesson"

    return export
