"""`headsdown bench`: the speed figures."""

import json
from typing import Any

import click

_PARTS = ("window", "engine")
_LABELS = {
    "orders_per_second": "Random orders a second",
    "simulated_orders_per_second": "The same, in whole simulated games",
    "copy_us": "Copying a battle (microseconds)",
    "visible_set_ms": "Every hex seen from one (ms)",
    "odds_ms": "Exact odds of a shot (ms)",
    "blit_ms": "A full-screen alpha blit (ms)",
    "frame_ms_p50": "A frame, median (ms)",
    "frame_ms_p99": "A frame, 99th percentile (ms)",
    "frame_blits_p99": "The same in blits (aim: 8 or less)",
    "frame_wall_ms_p99": "The same by the wall clock (ms)",
    "large_map_ratio": "A frame with ten times the hexes (aim: 1.5 times or less)",
    "large_map_ratio_p99": "The same at the 99th percentile",
    "fog_ratio": "A frame under fog of war (aim: 1.5 times or less)",
    "fog_ratio_p99": "Under fog, at the 99th percentile",
    "waiting_percent": "Share of a core while waiting (aim: under 3%)",
    "slowest_screen_ms": "The slowest screen's first frame (ms; aim: 300 or less)",
    "screen_ms": "Each screen's first frame (ms)",
    "start_ms": "Start-up to the menu (ms)",
    "bare_start_ms": "Start-up of a bare pygame window (ms)",
    "start_ratio": "Start-up against bare (aim: 4 times or less)",
    "peak_mb": "Peak memory in a battle (MB; aim: under 300)",
    "peak_mb_by_battle": "Peak memory after each battle in a row (MB)",
}


def _rounded(figure: Any) -> Any:
    if isinstance(figure, list):
        return [_rounded(each) for each in figure]
    if isinstance(figure, dict):
        return {key: _rounded(each) for key, each in figure.items()}
    return figure and round(figure, 3)


def _shown(figure: Any) -> str:
    if isinstance(figure, list):
        return " ".join(map(_shown, figure))
    if isinstance(figure, dict):
        return ", ".join(f"{key} {_shown(each)}" for key, each in figure.items())
    if figure is None:
        return "unknown"
    return f"{figure:,.0f}" if figure >= 100 else f"{figure:.2f}"


def _measure(part: str) -> dict[str, Any]:
    from game.cli.benchmarks import engine, window
    from game.files.scenario import load_scenario

    return window.measure() if part == "window" else engine.measure(load_scenario())


@click.command(epilog="Example: headsdown bench --json")
@click.option("--json", "as_json", is_flag=True, help="One JSON object, for scripts.")
@click.option("--only", type=click.Choice(_PARTS), help="Measure just this part.")
def bench(as_json: bool, only: str | None) -> None:
    """Measure how fast the engine and the window are. It needs no display."""
    figures: dict[str, Any] = {}
    for part in [only] if only else _PARTS:
        if not as_json:
            click.echo(f"Measuring the {part}...", err=True)
        figures |= _measure(part)
    if as_json:
        click.echo(json.dumps({key: _rounded(figure) for key, figure in figures.items()}))
        return
    rows = {_LABELS.get(key, key): _shown(figure) for key, figure in figures.items()}
    width = max(map(len, rows))
    for label, figure in rows.items():
        click.echo(f"{label:<{width}}  {figure}")
