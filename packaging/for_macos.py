"""The disk image, and what the .app tells macOS about itself."""

import platform
import subprocess
from pathlib import Path

from bakersdozen import APP_ID, __version__
from bakersdozen.engine.record import SUFFIX

APP = "Baker's Dozen.app"


def package_for_macos(work: Path, dist: Path) -> None:
    volume = work / "volume"
    subprocess.run(["ditto", work / APP, volume / APP], check=True)  # It keeps the signature.
    (volume / "Applications").symlink_to("/Applications")
    image = dist / f"bakersdozen-{__version__}-macos-{platform.machine()}.dmg"
    options = ["-volname", "Baker's Dozen", "-fs", "HFS+", "-format", "ULFO"]
    subprocess.run(["hdiutil", "create", *options, "-srcfolder", volume, image], check=True)


def info_plist() -> dict[str, object]:
    game = f"{APP_ID}.game"
    return {
        # Without this, macOS shows its own panels and menu items in English.
        "CFBundleAllowMixedLocalizations": True,
        "CFBundleName": "Baker's Dozen",
        "CFBundleDisplayName": "Baker's Dozen",
        "CFBundleShortVersionString": __version__,
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "14.4",  # Qt 6.12 starts on no earlier one.
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "NSHumanReadableCopyright": "Copyright © 2026 The Baker's Dozen maintainers",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Baker's Dozen game",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [game],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": game,
                "UTTypeDescription": "Baker's Dozen game",
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": [SUFFIX[1:]]},
            }
        ],
    }
