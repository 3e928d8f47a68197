"""What a window manager would do, on a display that has none."""

import ctypes
import struct

CLIENT_MESSAGE = 33


def press_close_button(display_name: str, window: int) -> None:
    x11 = ctypes.CDLL("libX11.so.6")
    x11.XOpenDisplay.restype = ctypes.c_void_p
    display = ctypes.c_void_p(x11.XOpenDisplay(display_name.encode()))
    assert display, f"cannot open {display_name}"
    protocols, delete = (x11.XInternAtom(display, name, False) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    # An XClientMessageEvent, padded to the size of an XEvent.
    event = struct.pack("iLiPLLil", CLIENT_MESSAGE, 0, 1, 0, window, protocols, 32, delete).ljust(192, b"\0")
    x11.XSendEvent(display, ctypes.c_ulong(window), False, ctypes.c_long(0), event)
    x11.XCloseDisplay(display)
