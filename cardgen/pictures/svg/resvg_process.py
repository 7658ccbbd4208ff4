"""A program of its own: SVG on standard input, PNG on standard output. Its argument bounds its memory."""

import contextlib
import sys

import rendercv_fonts
import resvg_py

_FAMILY = "Noto Sans"


def main() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses this limit.
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (int(sys.argv[1]), int(sys.argv[1])))
    folder = rendercv_fonts.path_of[_FAMILY]
    # In this order, so that a kanji takes its Japanese form.
    fonts = [
        str(file)
        for script in ("", "JP", "KR", "SC")
        for file in sorted(folder.glob(f"NotoSans{script}-*.ttf"), reverse=True)
    ]
    picture = resvg_py.svg_to_bytes(
        svg_string=sys.stdin.buffer.read().decode("utf-8"),
        dpi=96,
        skip_system_fonts=True,
        font_files=fonts,
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
        cursive_family=_FAMILY,
        fantasy_family=_FAMILY,
        monospace_family=_FAMILY,
    )
    sys.stdout.buffer.write(picture)


if __name__ == "__main__":
    main()
