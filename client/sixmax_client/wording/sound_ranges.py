"""A statistic beside sound play's, in words."""

from sixmax_shared.stats.sound_ranges import AGGRESSION, SoundRange, Verdict

VERDICTS: dict[Verdict, str] = {
    "too few": "too few to tell",
    "low": "low",
    "sound": "in range",
    "high": "high",
}


def range_text(figure: str, sound: SoundRange) -> str:
    return f"{sound.low:g}-{sound.high:g}{'' if figure == AGGRESSION else '%'}"


def sound_note(seats: float) -> str:
    return f"Sound ranges are for deep stacks, at tables of about {max(2, round(seats))}."
