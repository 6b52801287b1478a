"""Calendar days. Each lasts 50 hours, from its start in UTC+14 to its end in UTC−12.

A player says which day it is for them, so no time zone is stored or trusted.
"""

from datetime import date
from typing import TypeAlias

Day: TypeAlias = date

FURTHEST_WEST, FURTHEST_EAST = -12 * 60, 14 * 60
"""In minutes from UTC."""
_EPOCH = date(1970, 1, 1).toordinal()


def day_at(moment: int, utc_offset_minutes: int = 0) -> Day:
    """`moment` is in milliseconds since 1970."""
    return date.fromordinal(_EPOCH + (moment // 60_000 + utc_offset_minutes) // (24 * 60))


def has_begun(day: Day, moment: int) -> bool:
    """Anywhere on Earth."""
    return day <= day_at(moment, FURTHEST_EAST)


def is_today(day: Day, moment: int) -> bool:
    """Anywhere on Earth."""
    return day_at(moment, FURTHEST_WEST) <= day and has_begun(day, moment)
