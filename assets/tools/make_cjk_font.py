"""Cut Noto Sans CJK down to what names and our own arrows and stars need. It needs fonttools.

python assets/tools/make_cjk_font.py NotoSansCJK-Regular.ttc
"""

import sys
from pathlib import Path

from fontTools import subset

KEPT = {
    "arrows, signs, shapes and stars": "2190-22FF,2460-24FF,25A0-27BF",
    "punctuation and kana": "3000-30FF",
    "Hangul letters and syllables": "3131-318E,AC00-D7A3",
    "Chinese characters": "4E00-9FFF",
    "full-width and half-width forms": "FF00-FFEF",
}

subset.main(
    [
        sys.argv[1],
        "--font-number=0",
        f"--unicodes={','.join(KEPT.values())}",
        "--layout-features=",
        "--no-hinting",
        "--name-IDs=*",
        f"--output-file={Path(__file__).parents[1] / 'fonts' / 'NotoSansCJK-Regular.otf'}",
    ]
)
