"""Between the English strings, gettext's files and the tables that the client reads.

Usage: catalogues.py template          prints isosweep.pot
       catalogues.py compile FOLDER    writes LANGUAGE.strings there for each LANGUAGE.po, and two lists of them
"""

import gettext
import io
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
TOP = HERE.parents[2]
# A table has the plural form of each count below this. Larger counts have that of 100 + COUNT % 100.
TABULATED_COUNTS = 200
HEADER = r'''# Made by scripts/update-translations, from the English strings.
msgid ""
msgstr ""
"Project-Id-Version: Isosweep\n"
"MIME-Version: 1.0\n"
"Content-Type: text/plain; charset=UTF-8\n"
"Content-Transfer-Encoding: 8bit\n"
"Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;\n"
'''


@dataclass
class Message:
    key: str
    text: str
    singular: str | None  # only a text with a count has one
    source: Path
    comment: str

    def as_template(self) -> str:
        def line(keyword: str, text: str) -> str:
            return f"{keyword} {json.dumps(text, ensure_ascii=False)}\n"

        entry = f"#. {self.comment}\n" if self.comment else ""
        entry += f"#: {self.source.relative_to(TOP).as_posix()}\n"
        entry += "#, python-brace-format\n" if "{" in self.text else ""
        entry += line("msgctxt", self.key)
        if self.singular is None:
            return entry + line("msgid", self.text) + line("msgstr", "")
        return (entry + line("msgid", self.singular) + line("msgid_plural", self.text) + line("msgstr[0]", "") +
                line("msgstr[1]", ""))


def english() -> Iterator[Message]:
    for source in [*sorted(HERE.parent.glob("*.en.strings")), TOP / "common/formats/file_errors.en.strings"]:
        texts: dict[str, tuple[str, str]] = {}
        comment = ""
        for line in source.read_text("utf-8").splitlines():
            key, equals, text = line.partition(" = ")
            if equals and not line.startswith("#"):
                texts[key] = text.replace("\\n", "\n"), comment
            comment = line[2:] if line.startswith("# ") else ""
        for key, (text, comment) in texts.items():
            if not key.endswith(".one"):
                singular = texts.get(key + ".one", (text, ""))[0] if "{count}" in text else None
                yield Message(key, text, singular, source, comment)


class Untranslated(gettext.NullTranslations):
    def pgettext(self, context: str, message: str) -> str:
        return ""

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        return ""


class Catalogue(gettext.GNUTranslations):
    plural: Callable[[int], int]  # read from the header


def translated(po: Path) -> dict[str, str]:
    """What is missing or fuzzy is left out, and so shows in English."""
    # Some editors write a byte order mark, which msgfmt refuses.
    made = subprocess.run(["msgfmt", "--check", "--output-file=-", "-"], capture_output=True,
                          input=po.read_bytes().removeprefix(b"\xef\xbb\xbf"))
    if made.returncode != 0:
        sys.exit(made.stderr.decode(errors="replace").replace("<stdin>", str(po)))
    if not made.stdout:
        sys.exit(f"{po}:1: nothing is translated")
    catalogue = Catalogue(io.BytesIO(made.stdout))
    catalogue.add_fallback(Untranslated())
    if "plural-forms" not in catalogue.info():
        sys.exit(f"{po}:1: the header has no Plural-Forms")
    forms: list[int] = [catalogue.plural(count) for count in range(TABULATED_COUNTS)]
    table = {"plural_forms": "".join(map(str, forms))}
    for message in english():
        if message.singular is None:
            table[message.key] = catalogue.pgettext(message.key, message.text)
            continue
        for form in sorted(set(forms)):
            table[f"{message.key}[{form}]"] = catalogue.npgettext(message.key, message.singular, message.text,
                                                                  forms.index(form))
    return {key: text for key, text in table.items() if text}


def write_strings(file: Path, table: dict[str, str]) -> None:
    lines = (key + " = " + "\\n".join(text.splitlines()) + "\n" for key, text in table.items())
    file.write_text("".join(lines), "utf-8")


def compile_all(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for old in folder.glob("*.strings"):
        old.unlink()
    tables = {po.stem.lower().replace("_", "-"): translated(po) for po in sorted(HERE.glob("*.po"))}
    for language, table in tables.items():
        write_strings(folder / f"{language}.strings", table)
    tables = {"en": {message.key: message.text for message in english()}, **tables}
    write_strings(folder / "languages.list", {code: table.get("language.name", code) for code, table in tables.items()})
    sentences = {code: {key: text for key, text in table.items() if key.startswith("page.")}
                 for code, table in tables.items()}
    (folder / "page.json").write_text(json.dumps(sentences), "utf-8")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["template"]:
            sys.stdout.buffer.write("\n".join([HEADER, *(message.as_template() for message in english())]).encode())
        case ["compile", destination]:
            compile_all(Path(destination))
        case _:
            sys.exit(__doc__)
