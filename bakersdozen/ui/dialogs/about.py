"""The version, and whose work this rests on."""

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QLabel, QWidget

from bakersdozen import __version__
from bakersdozen.ui.common.icons import app_icon
from bakersdozen.ui.common.text import tr
from bakersdozen.ui.common.widgets import label
from bakersdozen.ui.dialogs.base import Dialog


class AboutDialog(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About"))
        credits_ = tr(
            "Free software under the MIT licence. It uses Qt {qt} and PySide6 under the "
            "GNU LGPL, version 3.",
            qt=qVersion(),
        )
        translations = tr("An AI model made the translations. No native speaker has checked them.")
        for line in (
            QLabel(pixmap=app_icon().pixmap(96)),
            label(tr("Baker's Dozen"), scale=1.7, bold=True),
            label(tr("Version {version}", version=__version__), "quiet"),
            label(tr("Your games stay on this device. Nothing is ever sent."), wrap=True),
            label(translations, "quiet", wrap=True),
            label(credits_, "quiet", wrap=True),
        ):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(line)
