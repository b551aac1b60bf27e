"""Textual's web driver, for a game that outlives the page that shows it."""

import os

from textual.drivers.web_driver import WebDriver


class GuestDriver(WebDriver):
    def run_input_thread(self) -> None:
        super().run_input_thread()
        if not self.exit_event.is_set():  # the server was killed, and every choice is saved
            os._exit(1)

    def on_meta(self, packet_type: str, payload: dict[str, object]) -> None:
        if packet_type == "attach":
            self._loop.call_soon_threadsafe(self._app.call_later, self._begin_again)
        else:
            super().on_meta(packet_type, payload)

    def _begin_again(self) -> None:
        """A new page has a new terminal, which knows nothing that the last one was told."""
        self.write("\x1b[?1049h\x1b[?25l")  # the alternate screen, and no cursor
        self._enable_mouse_support()
        self._enable_bracketed_paste()
        self._app.screen.refresh()
