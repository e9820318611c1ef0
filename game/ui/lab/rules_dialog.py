"""Choosing a rules file: from the player's folder, or by its path."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.files.folders import home, own_files, typed_path
from game.ui import kit
from game.ui.dialogs import Dialog
from game.ui.kit import Box, Ui, theme

if TYPE_CHECKING:
    from game.ui.app import App

_OPEN = "Compare"


class RulesFileDialog(Dialog):
    """It stays open until a file has loaded, so that a mistyped path can be mended."""

    def __init__(self, app: "App", load: Callable[[Path], object]) -> None:
        self._files, self._load, self._typed = own_files("rules", ".toml"), load, ""
        words = (
            "Type the path of a house-rules file, or drop it on the window. "
            f"Any that you keep in {home('rules')} are listed here."
        )
        super().__init__(app, "Compare with other rules", words, {"Cancel": None, _OPEN: None})
        self.extra_height = min(5, len(self._files)) * (theme.ROW + 4) + theme.ROW + 20
        self.ui.focus = "path"

    def draw_extra(self, ui: Ui, box: Box) -> None:
        kit.text_entry(
            ui, box.cut_bottom(theme.ROW + 8).cut_top(theme.ROW), "path", self._typed, self._edit,
            submit=self._submit, placeholder="The path of a .toml file", limit=1000,
        )  # fmt: skip
        if names := [path.name for path in self._files]:
            chosen = names.index(self._typed) if self._typed in names else None
            kit.scroll_list(
                ui, box, "files", names, chosen, lambda n: self._edit(names[n]),
                choose=lambda _: self._submit(),
            )  # fmt: skip

    def answer(self, label: str) -> None:
        if label == _OPEN:
            self._submit()
        else:
            super().answer(label)

    def dropped(self, path: Path) -> bool:
        self._load(path)
        if self.app.scene is self:
            self.app.pop()
        return True

    def _edit(self, typed: str) -> None:
        self._typed = typed

    def _submit(self) -> None:
        if (path := typed_path(self._typed)) == Path():
            self.app.refuse("Pick a file, or type its path.")
            return
        own = home("rules") / path
        # Unlike Path's, this doesn't raise on an overlong name.
        self.dropped(own if os.path.exists(own) else path)  # noqa: PTH110
