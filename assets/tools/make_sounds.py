"""Make the game's sounds from noise and sine waves: python assets/tools/make_sounds.py"""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
FOLDER = Path(__file__).resolve().parent.parent / "sounds"

Samples = list[float]


def shaped(samples: Samples, attack: float) -> Samples:
    """Swell for `attack` seconds, and die away to nothing."""
    count = len(samples)
    return [
        sample * min(1, n / (attack * RATE)) * math.exp(-4 * n / count) * (1 - n / count)
        for n, sample in enumerate(samples)
    ]


def noise(seconds: float, cutoff: float, attack: float = 0.001) -> Samples:
    """A burst of noise with little above `cutoff` hertz."""
    chance = random.Random(f"{seconds} {cutoff}")
    pull = 1 - math.exp(-math.tau * cutoff / RATE)
    first = second = 0.0
    samples = []
    for _ in range(round(seconds * RATE)):
        first += pull * (chance.uniform(-1, 1) - first)
        second += pull * (first - second)
        samples.append(second / math.sqrt(pull))
    return shaped(samples, attack)


def tone(
    seconds: float, pitch: float, end: float = 0, overtones: int = 1, attack: float = 0.004
) -> Samples:
    """A note that slides from `pitch` to `end`."""
    count, phase, samples = round(seconds * RATE), 0.0, []
    for n in range(count):
        phase += math.tau * (pitch + ((end or pitch) - pitch) * n / count) / RATE
        samples.append(0.5 * sum(math.sin(k * phase) / k**1.5 for k in range(1, overtones + 1)))
    return shaped(samples, attack)


def mixed(*parts: tuple[float, Samples]) -> Samples:
    """Sounds laid over each other, each from its own starting time."""
    total = [0.0] * max(round(start * RATE) + len(part) for start, part in parts)
    for start, part in parts:
        for n, sample in enumerate(part, round(start * RATE)):
            total[n] += sample
    return total


def blast(seconds: float, cutoff: float, pitch: float) -> Samples:
    crack, rumble = noise(0.04, 4000), noise(seconds, cutoff)
    return mixed((0, crack), (0, rumble), (0, tone(seconds / 2, pitch, pitch / 2)))


def bugle(*pitches: float, beat: float) -> Samples:
    lengths = [2 * beat] * (len(pitches) - 1) + [6 * beat]
    notes = [tone(s, p, overtones=5, attack=0.03) for s, p in zip(lengths, pitches, strict=True)]
    return mixed(*((n * beat, note) for n, note in enumerate(notes)))


def sounds() -> dict[str, tuple[float, Samples]]:
    """Each sound's peak, out of 1, and its samples."""
    bounces = enumerate((0, 0.07, 0.12, 0.2, 0.25, 0.29))
    rattle = [
        (at, tone(0.03, 1900 - 170 * (n % 3), overtones=2, attack=0.0005)) for n, at in bounces
    ]
    clash = [
        (n * 0.11, tone(0.15, pitch, overtones=3)) for n, pitch in enumerate((1250, 930, 1480))
    ]
    shells = [(at, blast(0.8, 300 + 400 * at, 70)) for at in (0.45, 0.62, 0.85)]
    return {
        "click": (0.12, mixed((0, noise(0.015, 3000)), (0, tone(0.035, 700, 500)))),
        "refuse": (0.18, mixed((0, tone(0.11, 220, 0, 3)), (0.09, tone(0.16, 175, 0, 3)))),
        "step": (0.14, mixed(*((n * 0.13, noise(0.08, 600 + 90 * n, 0.008)) for n in range(3)))),
        "engine": (0.2, mixed(*((n * 0.04, tone(0.12, 62 + n, 0, 7)) for n in range(14)))),
        "rifle": (0.3, mixed(*((at, blast(0.25, 1500, 190)) for at in (0, 0.13, 0.21)))),
        "machine_gun": (0.3, mixed(*((n * 0.07, blast(0.13, 1300, 160)) for n in range(7)))),
        "gun": (0.42, blast(0.7, 480, 95)),
        "mortar": (0.3, mixed((0, tone(0.16, 260, 90)), (0, noise(0.22, 500)))),
        "explosion": (0.45, blast(1.1, 240, 64)),
        "signal": (0.14, mixed(*((at, tone(0.07, 1150)) for at in (0, 0.1, 0.26, 0.36)))),
        "barrage": (0.45, mixed((0, tone(0.55, 1900, 700, 1, 0.3)), *shells)),
        "smoke": (0.22, mixed((0, tone(0.12, 200, 90)), (0.05, noise(0.9, 5000, 0.12)))),
        "wire": (0.16, mixed((0, noise(0.03, 6000)), (0.03, tone(0.4, 520, 430, 6)))),
        "mine": (0.42, mixed((0, tone(0.02, 2600)), (0.12, blast(0.6, 900, 110)))),
        "flame": (0.25, noise(0.9, 800, 0.25)),
        "melee": (0.25, mixed((0, noise(0.45, 700, 0.03)), *clash)),
        "dig": (0.16, mixed((0, noise(0.14, 2400, 0.03)), (0.2, noise(0.14, 400)))),
        "dice": (0.18, mixed(*rattle, *((at, noise(0.02, 2500)) for at, _ in rattle))),
        "pinned": (0.14, tone(0.35, 2300, 800)),
        "alert": (0.18, mixed((0, tone(0.2, 660, 0, 2)), (0.11, tone(0.3, 880, 0, 2)))),
        "turn": (0.18, bugle(294, 392, beat=0.12)),
        "victory": (0.26, bugle(294, 392, 494, 587, 494, 587, beat=0.16)),
        "defeat": (0.22, bugle(392, 349, 311, 262, beat=0.24)),
    }


def main() -> None:
    for name, (peak, samples) in sounds().items():
        gain = 32767 * peak / max(map(abs, samples))
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(struct.pack(f"<{len(samples)}h", *(round(s * gain) for s in samples)))


if __name__ == "__main__":
    main()
