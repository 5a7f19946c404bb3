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
        translations = tr(
            "The translations were made by an AI model, and await review by native speakers."
        )
        for line in (
            QLabel(pixmap=app_icon().pixmap(96)),
            label(tr("Baker's Dozen"), scale=1.7, bold=True),
            label(tr("Version {version}", version=__version__), "quiet"),
            label(tr("It uses no network: your games stay on this device."), wrap=True),
            label(translations, "quiet", wrap=True),
            label(credits_, "quiet", wrap=True),
        ):
            line.setAlignment(Qt.AlignmentFlag.AlignCenter)
            self.body.addWidget(line)
