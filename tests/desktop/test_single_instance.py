import ctypes
import threading
from types import SimpleNamespace

from bakersdozen.desktop import single_instance
from bakersdozen.play.request import Request


def test_on_windows_the_foreground_is_passed_on_before_the_request(
    qtbot, qapp, tmp_path, monkeypatch
):
    happened = []
    user32 = SimpleNamespace(AllowSetForegroundWindow=happened.append)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(single_instance, "sys", SimpleNamespace(platform="win32"))
    request = Request(number=5)
    assert not single_instance.hand_over(request, tmp_path)
    assert happened == []

    listener = single_instance.Listener(tmp_path, qapp)
    listener.requested.connect(happened.append)
    second = threading.Thread(target=single_instance.hand_over, args=(request, tmp_path))
    second.start()
    qtbot.waitUntil(lambda: len(happened) == 2 and not second.is_alive(), timeout=30_000)
    listener.server.close()
    assert happened == [-1, request]
