#!/usr/bin/env python3
"""Holds the quality of every image of the corpus to the numbers in corpus.tsv.

Scores come from `sinter compare`. The corpus's judge, which decodes with Mesa and astcenc, is much
slower, so it checks the first score of each task, or every score with --judge-all.
"""

import argparse
import csv
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

TABLE = Path(__file__).with_name("corpus.tsv")
LEVELS = (0, 1)
ALLOWED_LOSS_DB = 0.02
ALLOWED_DISAGREEMENT_DB = 0.001


class Task(NamedTuple):
    name: str
    format: str
    classes: tuple[str, ...]
    channels: str
    score: str = "psnr"


class Case(NamedTuple):
    task: str
    level: int
    image: str


COLOR = ("photo", "albedo", "ui")
TASKS = (
    Task("bc1", "bc1", COLOR, "rgb"),
    Task("bc4-exact", "bc4", ("gray",), "r", "psnr_exact"),
    Task("bc5-exact", "bc5", ("normal",), "rg", "psnr_exact"),
    Task("bc7", "bc7", COLOR, "rgb"),
    Task("bc7-rgba", "bc7", ("rgba",), "rgba"),
    Task("astc-4x4", "astc-4x4", COLOR, "rgb"),
    Task("astc-4x4-rgba", "astc-4x4", ("rgba",), "rgba"),
)


def run_json(*words: str | Path) -> Any:
    return json.loads(subprocess.check_output(words))


def score_task(task: Task, arguments: argparse.Namespace,
               texture: Path) -> Iterator[tuple[Case, float]]:
    corpus = arguments.shared / "corpus"
    images = [path for name in task.classes for path in sorted((corpus / name).glob("*.png"))]
    for level in LEVELS:
        for image in images:
            run_json(arguments.sinter, "encode", image, "-o", texture, "--format", task.format,
                     "--quality", str(level), "--metric", "uniform", "--device", "cpu", "--json")
            pair = (image, texture, "--channels", task.channels)
            score = run_json(arguments.sinter, "compare", *pair, "--json")[task.score]
            case = Case(task.name, level, image.relative_to(corpus).as_posix())
            if arguments.judge_all or (level, image) == (LEVELS[0], images[0]):
                judged = run_json(arguments.shared / "judge" / "judge", *pair)[task.score]
                if abs(judged - score) > ALLOWED_DISAGREEMENT_DB:
                    sys.exit(f"{case}: the judge says {judged} dB, and `sinter compare` {score}")
            yield case, score


def read_table() -> dict[Case, float]:
    with TABLE.open(newline="") as file:
        return {Case(row["task"], int(row["level"]), row["image"]): float(row["psnr"])
                for row in csv.DictReader(file, delimiter="\t")}


def write_table(scores: dict[Case, float]) -> None:
    with TABLE.open("w", newline="") as file:
        writer = csv.writer(file, delimiter="\t", lineterminator="\n")
        writer.writerow((*Case._fields, "psnr"))
        writer.writerows((*case, f"{score:.3f}") for case, score in scores.items())


def find_faults(scores: dict[Case, float], table: dict[Case, float]) -> Iterator[str]:
    for case in sorted(scores.keys() | table.keys()):
        if case not in scores or case not in table:
            yield f"{case}: is in only one of the corpus and the table"
        elif scores[case] < table[case] - ALLOWED_LOSS_DB:
            yield f"{case}: fell from {table[case]:.3f} to {scores[case]:.3f} dB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sinter", type=Path, help="the program")
    parser.add_argument("shared", type=Path, help="the folder with corpus/ and judge/")
    parser.add_argument("--update", action="store_true", help="write today's scores to the table")
    parser.add_argument("--judge-all", action="store_true", help="have the judge check every score")
    arguments = parser.parse_args()

    scores: dict[Case, float] = {}
    with tempfile.TemporaryDirectory() as folder:
        for task in TASKS:
            scores.update(score_task(task, arguments, Path(folder) / "texture.ktx2"))
            means = (statistics.mean(score for case, score in scores.items()
                                     if (case.task, case.level) == (task.name, level))
                     for level in LEVELS)
            print(f"{task.name:16}", *(f"{mean:.2f} dB" for mean in means), flush=True)
    if arguments.update:
        write_table(scores)
    elif faults := list(find_faults(scores, read_table())):
        sys.exit("\n".join([*faults, "If that is meant, run this script with --update."]))


if __name__ == "__main__":
    main()
