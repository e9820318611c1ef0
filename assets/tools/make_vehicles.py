"""Draws each nation's vehicles into assets/art/teams: `python assets/tools/make_vehicles.py`.

They face right, in a box of 100 by 60, and stand on its bottom edge. Each exaggerates the one or
two features by which a wargamer knows it, since a token is barely 20 pixels wide.
"""

from pathlib import Path

INK, GROUND = "#20241f", "#d5d9c4"
HEAD = '<svg xmlns="http://www.w3.org/2000/svg" width="100" height="60" viewBox="0 0 100 60">'
FOLDER = Path(__file__).parents[1] / "art" / "teams"


def shape(outline: str, colour: str = INK) -> str:
    return f'<path d="M{outline}z" fill="{colour}"/>'


def bar(path: str, width: float, colour: str = INK) -> str:
    style = f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"'
    return f'<path d="M{path}" fill="none" {style}/>'


def disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:.1f}" cy="{y}" r="{radius:.1f}" fill="{colour}"/>'


def gun(start: int, end: int, y: int, width: float = 3, *, brake: bool = False) -> str:
    mantlet = bar(f"{start} {y}h6", width + 3.5)
    return mantlet + bar(f"{start} {y}H{end}", width) + brake * bar(f"{end - 3} {y}h3", width + 2.5)


def road_wheels(first: float, last: float, count: int, radius: float) -> str:
    places = (first + (last - first) * n / (count - 1) for n in range(count))
    y = 55 - radius
    return "".join(disc(x, y, radius, GROUND) + disc(x, y, radius * 0.38, INK) for x in places)


def track(left: int, right: int, top: int, count: int, radius: float) -> str:
    front = f"{left + 4} {top}H{right - 4}q6 2 3 8L{right - 10} 57"
    belt = shape(f"{front}H{left + 10}L{left + 1} {top + 8}q-3-6 3-8")
    return belt + road_wheels(left + 10 + radius / 2, right - 10 - radius / 2, count, radius)


def tyres(radius: float, *places: int) -> str:
    rings = ((radius + 1.3, GROUND), (radius, INK), (radius * 0.45, GROUND), (radius * 0.2, INK))
    return "".join(disc(x, 57 - radius, *ring) for x in places for ring in rings)


def crewman(x: int, y: int) -> str:
    return shape(f"{x - 6} {y}q0-7 6-7t6 7h-3v2l3 3v10h-12v-10l3-3v-2")


VEHICLES = {
    "american_medium_tank": [
        shape("8 40V29l20-5h40l16 13v3"),
        shape("33 24q-3-15 10-16h12q9 2 9 16"),
        shape("38 4h12v5H38"),
        gun(61, 86, 16, 3.6),
        track(6, 88, 41, 6, 3.8),
    ],
    "american_heavy_tank": [
        shape("3 38v-7h62l13 7"),
        shape("20 27v-9l8-4h24q8 3 8 15H30"),
        shape("31 10h10v5H31"),
        gun(58, 96, 22, brake=True),
        track(1, 81, 39, 6, 4.8),
    ],
    "american_armoured_car": [
        shape("3 44V31h58l35 7-8 9H6"),
        shape("36 30l4-12h20l4 12"),
        gun(60, 84, 23, 2.4),
        bar("44 17v-6m-5 0h16", 2),
        tyres(9, 17, 38, 78),
    ],
    "british_medium_tank": [
        shape("5 38v-8h66v4h14v4"),
        shape("32 29V13h30v16"),
        shape("35 9h11v5H35"),
        *(disc(x, 21, 1.6, GROUND) for x in (38, 47, 56)),
        gun(60, 90, 21, 2.8, brake=True),
        track(4, 88, 39, 5, 6),
    ],
    "british_heavy_tank": [
        shape("6 29h86q7 4 4 12l-9 16H12L2 41q-2-9 4-12"),
        shape("36 28V15l4-3h22v16"),
        shape("41 8h10v5H41"),
        gun(61, 88, 21, 2.8),
        bar("8 34H90", 1.2, GROUND),
        disc(62, 42, 3.5, GROUND),
        road_wheels(16, 83, 11, 2.6),
    ],
    "british_armoured_car": [
        shape("14 42V30l16-5h34l8 8 14 3v7l-8 5H20"),
        shape("33 24l3-17h23l5 17"),
        gun(60, 88, 15, 2.4),
        tyres(12, 28, 74),
    ],
    "german_medium_tank": [
        shape("5 40V29h62v5h12l6 6"),
        shape("24 26v-8h7l3-3h24l3 13H31"),
        shape("34 10h10v6H34"),
        gun(59, 95, 21, 2.6, brake=True),
        track(4, 87, 41, 8, 3.2),
    ],
    "german_heavy_tank": [
        shape("3 38V27h66v7h11v4"),
        shape("15 23v-8h6v-2h35v13H21v-3"),
        shape("24 8h11v6H24"),
        gun(55, 96, 19, 3.4, brake=True),
        track(1, 83, 39, 5, 6.6),
    ],
    "german_armoured_car": [
        shape("6 36l14-9h40l12 6 20 3v5l-10 8H16"),
        shape("32 26l5-10h24l5 10"),
        bar("38 15l4-5h14l4 5m-11 0v-5", 1.4),
        gun(60, 90, 19, 2),
        tyres(10.5, 24, 77),
    ],
    "german_half_track": [
        shape("2 31l8-11h50l8 8 26 4 3 5-5 7H8"),
        shape("56 19l-3-8h4l4 8"),
        bar("50 13h20", 2),
        bar("6 32H90", 1.2, GROUND),
        track(3, 70, 41, 6, 4.2),
        tyres(8, 84),
    ],
    "german_jeep": [
        shape("5 46l5-17h12v3h42l4-2 26 9v7"),
        bar("66 30l-3-15", 2.5),
        bar("75 29l13 4", 4),
        bar("30 37h28m-28 4h28", 1, GROUND),
        crewman(48, 19),
        bar("26 31V16m-7-1h20", 2.4),
        tyres(8.5, 22, 79),
    ],
    "italian_medium_tank": [
        shape("12 40l3-8h20v-7h34v9l13 6"),
        shape("39 24l3-12h19l3 12"),
        gun(62, 82, 18, 2.4),
        bar("68 29h8", 2),
        track(10, 86, 41, 8, 2.8),
    ],
    "italian_heavy_tank": [
        shape("6 40l5-10h18l3-4h36l16 14"),
        shape("34 25l6-14h20l7 14"),
        gun(63, 92, 18),
        track(4, 88, 41, 8, 3.2),
    ],
    "italian_armoured_car": [
        shape("6 44l3-10 24-5 4-5h32l8 9 16 4-4 10H12"),
        shape("43 23l3-11h16l3 11"),
        gun(62, 84, 17, 2),
        disc(50, 39, 8, GROUND),
        disc(50, 39, 6.5, INK),
        tyres(11, 22, 78),
    ],
    "italian_jeep": [
        shape("3 44V30h72l20 7v7"),
        *(shape(f"{x} 33h5v8h-5", GROUND) for x in (36, 43, 50, 57)),
        crewman(66, 19),
        bar("36 30V17m-8 0l28-5", 2.8),
        tyres(10.5, 21, 78),
    ],
    "soviet_medium_tank": [
        shape("4 39l11-10h52l18 10"),
        shape("39 28l5-12h18l7 12"),
        shape("46 12h10v5H46"),
        gun(65, 95, 22),
        track(3, 87, 40, 5, 6.2),
    ],
    "soviet_heavy_tank": [
        shape("3 38l3-7h64l4 4 14 3"),
        shape("24 28V15l3-3h32l4 18H32v-2"),
        gun(60, 88, 21, 3.4),
        track(1, 92, 39, 6, 4.2),
    ],
    "soviet_armoured_car": [
        shape("14 36l14-15h26l10 11 22 3v5l-10 8H24"),
        shape("32 20l4-9h13l4 9"),
        bar("48 15h18", 2),
        tyres(10.5, 28, 74),
    ],
}

if __name__ == "__main__":
    for name, parts in VEHICLES.items():
        (FOLDER / f"{name}.svg").write_text("\n  ".join([HEAD, *parts]) + "\n</svg>\n", "utf-8")
