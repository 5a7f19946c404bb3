"""On macOS release 1 obeyed ``XDG_*``. What it stored there is merged in, and left as it is."""

from bakersdozen.storage.files import Folders, StoredFile


class FormerFolders:
    def __init__(self, folders: Folders) -> None:
        self._folders = folders
        #: Says which state of those files has been taken in.
        self._file = StoredFile(folders.data / "merged.txt")
        self._stamp = b""
        self._taken = False

    def to_take(self) -> Folders | None:
        """The folders, if release 1 has written to them since they were last taken in."""
        if self._folders.former is None:
            return None
        config, data = self._folders.former
        paths = (config / "settings.ini", data / "history.jsonl", data / "game.json")
        others = [path for path in paths if path.parent != self._folders.data and path.is_file()]
        self._stamp = "".join(
            f"{each.name} {each.stat().st_mtime_ns}\n" for each in others
        ).encode()
        if self._stamp in (b"", self._file.read()):
            return None
        return Folders(config, data, self._folders.logs)

    def note_taken(self) -> None:
        self._taken = True

    def save(self) -> None:
        if self._taken:
            self._file.write(self._stamp)
            self._taken = False
