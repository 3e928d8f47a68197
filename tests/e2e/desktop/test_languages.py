"""Translations as translators meet them, and the desktop's wishes."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from jeepney import MessageType, new_error, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from harness.programs import REPOSITORY
from window import Windows

LANGUAGES = Path("client/assets/languages")
Portal = Callable[[dict[str, tuple[str, object]]], str]


@pytest.fixture
def languages(tmp_path: Path) -> Path:
    """A copy of that folder, with German alone, among what its script reads."""
    for folder in "client/assets", "common/formats":
        shutil.copytree(REPOSITORY / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.po"))
    shutil.copy(REPOSITORY / LANGUAGES / "de.po", tmp_path / LANGUAGES)
    return tmp_path / LANGUAGES


def catalogues(folder: Path, *arguments: str | Path) -> "subprocess.CompletedProcess[str]":
    return subprocess.run([sys.executable, folder / "catalogues.py", *arguments], capture_output=True, encoding="utf-8")


def test_the_template_is_up_to_date(languages: Path) -> None:
    fresh = catalogues(languages, "template").stdout == (languages / "isosweep.pot").read_text("utf-8")
    assert fresh, "run scripts/update-translations"


@pytest.mark.parametrize("good, bad", [('"Abbrechen"', '"Abbrechen'), ('"{whole},{fraction}"', '"{ganz},{fraction}"')])
def test_a_broken_translation_is_refused_with_its_line(languages: Path, tmp_path: Path, good: str, bad: str) -> None:
    text = (languages / "de.po").read_text("utf-8")
    line = text[:text.index(good)].count("\n") + 1
    (languages / "de.po").write_text(text.replace(good, bad, 1), "utf-8")
    done = catalogues(languages, "compile", tmp_path / "out")
    assert done.returncode != 0 and any(f"de.po:{near}:" in done.stderr for near in (line, line + 1)), done.stderr


def test_a_new_language_is_one_file_however_it_was_saved(languages: Path, tmp_path: Path) -> None:
    text = (languages / "de.po").read_text("utf-8")
    (languages / "de_CH.po").write_text(text, "utf-8-sig", newline="\r\n")
    assert catalogues(languages, "compile", tmp_path / "out").returncode == 0
    assert (tmp_path / "out/de-ch.strings").read_bytes() == (tmp_path / "out/de.strings").read_bytes()
    assert "de-ch = Deutsch" in (tmp_path / "out/languages.list").read_text("utf-8")


@pytest.fixture
def portal() -> Iterator[Portal]:
    """Starts a session bus with a settings portal that has the given values, and returns its address."""
    address = f"unix:abstract=isosweep-test-{os.getpid()}"
    done = threading.Event()

    def start(values: dict[str, tuple[str, object]]) -> str:
        connection = open_dbus_connection(address)
        connection.send_and_get_reply(message_bus.RequestName("org.freedesktop.portal.Desktop"))

        def serve() -> None:
            try:
                while not done.is_set():
                    call = connection.receive()
                    if call.header.message_type == MessageType.method_call:
                        value = values.get(call.body[1])
                        connection.send(new_method_return(call, "v", (("v", value),)) if value else
                                        new_error(call, "org.freedesktop.portal.Error.NotFound"))
            except OSError:
                connection.close()

        threading.Thread(target=serve, daemon=True).start()
        return address

    command = ["dbus-daemon", "--session", "--nofork", "--print-address", f"--address={address}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as bus:
        assert bus.stdout and bus.stdout.readline()
        yield start
        done.set()
        bus.terminate()


@pytest.mark.parametrize("values, theme, still", [
    ({"color-scheme": ("u", 2), "enable-animations": ("b", False)}, "light", True),
    ({"color-scheme": ("u", 1), "contrast": ("u", 1), "enable-animations": ("b", True)}, "contrast", False)])
def test_the_desktops_wishes_are_the_defaults(open_window: Windows, portal: Portal,
                                              values: dict[str, tuple[str, object]], theme: str, still: bool) -> None:
    window = open_window(size=(800, 600), language="de", env={"DBUS_SESSION_BUS_ADDRESS": portal(values)})
    window.click("#open-settings")
    window.wait_text("#settings", "Deutsch")
    assert window.text("#done") == "Fertig" and theme in window.description()["root"]["classes"]
    assert bool(window.find("#reduced_motion:checked")) == still
    window.click("#theme-dark")
    window.wait_until(lambda: "dark" in window.description()["root"]["classes"], "the player's choice to win")
