"""Summing up measurements, and printing them as Markdown."""

from collections.abc import Mapping, Sequence
from math import ceil, inf
from statistics import median
from typing import TypeAlias

Figures: TypeAlias = Mapping[str, float]


def percentile(values: Sequence[float], rank: float) -> float:
    return sorted(values)[ceil(len(values) * rank / 100) - 1] if values else inf


def medians(runs: Sequence[Figures]) -> Figures:
    """What went missing is added up instead: a median would hide one run's loss."""
    return {
        name: (sum if name == "Missing" else median)([run[name] for run in runs])
        for name in runs[0]
    }


def shown(value: float) -> str:
    return f"{value:.1f}" if 0 < value < 10 and value != int(value) else f"{value:,.0f}"


def print_table(heading: str, rows: Mapping[str, Figures]) -> None:
    columns = list(dict.fromkeys(column for row in rows.values() for column in row))
    lines = [[heading, *columns], ["---"] * (len(columns) + 1)]
    for name, row in rows.items():
        lines.append([name, *(shown(row[column]) if column in row else "" for column in columns)])
    print("", *(f"| {' | '.join(line)} |" for line in lines), "", sep="\n", flush=True)
