"""Loads the player's language, if there is a translation for it."""

import os
from functools import partial
from importlib import resources
from itertools import takewhile

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from kingfisher.i18n import use_translator

CONTEXT = ""  # lupdate gives none to a call of a plain function


def install_translation(application: QCoreApplication) -> None:
    """KINGFISHER_TRANSLATION names a .qm file to try out, in place of the system's language."""
    ours, qts = QTranslator(application), QTranslator(application)
    if trial := os.environ.get("KINGFISHER_TRANSLATION"):
        found = ours.load(trial)
    else:
        folder = resources.files("kingfisher.resources") / "translations"
        # Given a locale, Qt tries all its languages, and English has no file to stop it at.
        languages = takewhile(lambda name: name[:2] != "en", QLocale().uiLanguages())
        found = any(
            ours.load(f"kingfisher_{name.replace('-', '_')}", str(folder)) for name in languages
        )
    if found:
        application.installTranslator(ours)
        use_translator(partial(QCoreApplication.translate, CONTEXT))
        folder_of_qt = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if qts.load(f"qtbase_{ours.language()}", folder_of_qt):
            application.installTranslator(qts)
