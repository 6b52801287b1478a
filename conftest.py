"""How pytest runs."""

import gc
import os
import signal

import pytest

pytest.register_assert_rewrite("rigs")

_PROGRAM_FIXTURES = {"browser", "node", "postgres"}

# Long tests, most of which wait in real time. They go first, so that the run ends on short ones.
_FIRST = (
    "tests/packaging/test_install.py",
    "tests/rooms/durability",
    "tests/browser/test_evening.py",
    "tests/web/fuzz",
    "tests/web/cluster",
    "tests/hosting",
    "tests/web/limits",
    "tests/rooms",
    "tests/browser",
    "tests/web/history",
    "tests/match",
)


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """Look for garbage less often, and never among what is imported: that slows every test."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


def pytest_itemcollected(item):
    if _PROGRAM_FIXTURES.intersection(item.fixturenames):
        item.add_marker("programs")


def pytest_collection_modifyitems(items):
    def place(item):
        return next(
            (n for n, path in enumerate(_FIRST) if item.nodeid.startswith(path)), len(_FIRST)
        )

    items.sort(key=place)


@pytest.fixture(autouse=True)
def _no_settings_from_the_shell(monkeypatch):
    for name in [name for name in os.environ if name.startswith("LABOCA_")]:
        monkeypatch.delenv(name)


@pytest.fixture(autouse=True, scope="session")
def _no_signals_ignored_by_the_shell():
    """As under nohup. Servers would inherit that, but they don't inherit a handler."""
    for name in ("SIGINT", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) is signal.SIG_IGN:
            signal.signal(number, lambda *_: None)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _without_skips_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _without_skips_in_ci((yield))


def _without_skips_in_ci(report):
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"In CI a skip is a failure. {report.longrepr[2]}"
    return report
