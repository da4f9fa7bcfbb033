"""The translation files, read by gettext. docs/languages.md says why, and how they are written."""

import re
from functools import cache, lru_cache
from gettext import GNUTranslations
from io import BytesIO
from typing import TYPE_CHECKING

from shithead._assets import ASSETS

from ._pseudo import PSEUDO, pseudo

if TYPE_CHECKING:
    from polib import POFile

_FOLDER = ASSETS / "languages"
_ENGLISH = "en"
_chosen = _ENGLISH


def languages() -> list[str]:
    return [*sorted(path.name for path in _FOLDER.iterdir() if path.is_dir()), PSEUDO]


def language_names() -> dict[str, str]:
    """Return the languages to offer, each under its own name for itself."""
    return {code: _catalogue(code).gettext("language.name") for code in languages()[:-1]}


def use_language(name: str) -> bool:
    """Takes `de`, `de-AT` or `de_AT.UTF-8`. Returns False, and uses English, if there is none."""
    global _chosen
    parts = re.split(r"[-_.]", name.strip().lower() or _ENGLISH)
    found = [code for code in ("_".join(parts[:2]), parts[0]) if code in languages()]
    _chosen = found[0] if found else _ENGLISH
    template.cache_clear()
    return bool(found)


@lru_cache(maxsize=2048)
def template(code: str, form: str, count: int | None) -> str | None:
    """Find a message's text, in `form` if the language has that. English fills any gaps."""
    tries = [(form, code), (form, code.partition(".")[0])] if form else []
    for language in dict.fromkeys((_chosen, _ENGLISH)):
        for context, key in (*tries, (None, code)):
            if (text := _look_up(_catalogue(language), context, key, count)) != key:
                return text
    return None


def _look_up(catalogue: GNUTranslations, context: str | None, key: str, count: int | None) -> str:
    # gettext gives the key back for a message that it lacks, or that has no plurals.
    # Python 3.11.2 finds one that has plurals only when it is given a count.
    count = 1 if count is None else count
    if context is None:
        plural = catalogue.ngettext(key, key, count)
        return catalogue.gettext(key) if plural == key else plural
    plural = catalogue.npgettext(context, key, key, count)
    return catalogue.pgettext(context, key) if plural == key else plural


def entries(language: str) -> "POFile":
    """Read all of a language's files as one catalogue."""
    import polib

    folder = _FOLDER / (_ENGLISH if language == PSEUDO else language)
    whole, *rest = (polib.pofile(path, encoding="utf-8") for path in sorted(folder.glob("*.po")))
    for part in rest:
        whole.extend(part)
    for entry in whole if language == PSEUDO else ():
        entry.msgstr = pseudo(entry.msgstr)
        entry.msgstr_plural = {n: pseudo(text) for n, text in entry.msgstr_plural.items()}
    return whole


@cache
def _catalogue(language: str) -> GNUTranslations:
    """A packaged game has each language compiled already, which saves a tenth of its start."""
    compiled = _FOLDER / f"{language}.mo"
    data = compiled.read_bytes() if compiled.exists() else entries(language).to_binary()
    return GNUTranslations(BytesIO(data))
