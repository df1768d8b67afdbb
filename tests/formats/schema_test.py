"""Holds the schema against the reader. $PUZZLEREEL is the program."""

import json
import os
import re
import subprocess
import unittest
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import jsonschema
import yaml

CHECKOUT = Path(__file__).parents[2]
# So unlike every key and word that the reader lists all that it knows.
STRANGER = "qqqqqqqqqqqqqqqqqq"


def run(*arguments: str, scene: str = "") -> subprocess.CompletedProcess[str]:
    command = [os.environ["PUZZLEREEL"], *arguments]
    return subprocess.run(command, input=scene, capture_output=True, encoding="utf-8", check=False)


SCHEMA = json.loads(run("schema").stdout)
DEFINITIONS = SCHEMA["definitions"]
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


def faults(scene: str) -> list[str]:
    # Through JSON, as in an editor: the moves' numbers in `notes` become text.
    data = json.loads(json.dumps(yaml.safe_load(scene)))
    return [f"{list(error.path)}: {error.message}" for error in VALIDATOR.iter_errors(data)]


def levels() -> Iterator[tuple[str, Any]]:
    """A scene with @ in one of its maps, and that map's schema."""
    start = "puzzle: hanoi\n"
    yield start + "@", SCHEMA
    yield start + "timing: {@}", DEFINITIONS["timing"]
    yield start + "theme: {@}", DEFINITIONS["themeMap"]
    yield start + "notes: {1: {@}}", DEFINITIONS["noteMap"]
    yield start + "moves: {file: a, @}", DEFINITIONS["moves"]
    yield start + "title: {en: a, @}", DEFINITIONS["textByLanguage"]
    yield start + "segments: [{play: {}, @}]", DEFINITIONS["segmentMap"]
    yield start + "segments: [{compare: [{}, {@}]}]", DEFINITIONS["play"]
    yield start + "segments: [{card: {lines: [{text: a, @}]}}]", DEFINITIONS["lineMap"]
    for kind in ("card", "board", "play", "table"):
        yield start + f"segments: [{{{kind}: {{title: a, @}}}}]", DEFINITIONS[kind]
    for rule in DEFINITIONS["outputMap"]["allOf"]:
        yield start + f"outputs: [{{format: {rule['if']['properties']['format']['const']}, @}}]", rule["then"]
    for puzzle in DEFINITIONS["puzzle"]["enum"]:
        yield f"puzzle: {puzzle}\nsetup: {{@}}", DEFINITIONS[f"puzzle-{puzzle}"]["properties"]["setup"]


def choices() -> Iterator[tuple[str, list[str]]]:
    """A scene with @ for one of a few words, and the schema's list of them."""
    start = "puzzle: hanoi\n"
    yield "puzzle: @", DEFINITIONS["puzzle"]["enum"]
    yield start + "theme: @", DEFINITIONS["themeName"]["enum"]
    yield start + "language: @", DEFINITIONS["languages"]["anyOf"][0]["enum"]
    yield start + "outputs: [@]", DEFINITIONS["format"]["enum"]
    yield start + "voice: @", SCHEMA["properties"]["voice"]["anyOf"][0]["enum"]
    yield start + "on_illegal: @", SCHEMA["properties"]["on_illegal"]["enum"]
    video = DEFINITIONS["outputMap"]["allOf"][0]["then"]["properties"]
    yield start + "outputs: [{format: mp4, quality: @}]", video["quality"]["enum"]
    for puzzle in DEFINITIONS["puzzle"]["enum"]:
        start = f"puzzle: {puzzle}\n"
        own = DEFINITIONS[f"puzzle-{puzzle}"]["properties"]
        yield start + "solver: @", own["solver"]["anyOf"][0]["enum"]
        yield start + "segments: [{table: {columns: [@]}}]", own["columns"]["anyOf"][0]["enum"]
        if "enum" in own["panels"]["anyOf"][0]:
            yield start + "panels: [@]", own["panels"]["anyOf"][0]["enum"]
        for key, setting in own["setup"]["properties"].items():
            if "enum" in setting:
                yield start + f"setup: {{{key}: @}}", setting["enum"]


ACCEPTED = [
    "n: 1..10\nsolver: [recursive, stack]\nlanguage: [en, ko]\ntheme: [light, dark]",
    "n: [2, 3, 5]\nrange: [2, 3]\npanels: []\nsetup: {}\ntitle: none\nversion: 1",
    "n: 2,3\nrange: 2..3\noutputs: mp4, gif\nsize: 720p\nfps: 29.97",
    "title: {en: Tower, ko: 탑}\ncaption: '{disk} to {to}'\nrange: all\nvoice: none",
    "timing: {move: 700ms, pause: 0.3s, hold: 1, max_duration: none}",
    "theme: {base: dark, accent: '#ffcc00', pieces: [red, '#0af']}",
    "notes: {2: Look, 3: {en: a, ko: b}, 4: {text: a, pause: 2s, say: {en: a, ko: b}}}",
    "setup: {pegs: 3, labels: [L, M, R], start: [[3], [2, 1], []], to: M}",
    "outputs: [srt, {format: gif, size: 640x360, fps: 25, max_size: 2MB, loop: 3, path: 'a-{n:02}.gif'}]",
    "segments: [play, {play: }, {board: {at: goal}, say: a, duration: 6}, {compare: [{n: 1}, {n: 2}]}]",
    "segments: [{table: {n: 1..6, columns: [n, moves], blank: 4..6, formula: true}, chapter: a}]",
    "segments: [{card: {code: a, lines: [a, {en: a, ko: b}, {text: a, say: b}]}}, {card: {lines: {en: [a]}}}]",
    "segments: [{play: {puzzle: stones, solver: pattern, setup: {look: people}}}]",
]

REFUSED = [
    "n: 0", "n: 65", "n: [3, 65]", "n: three", "range: some", "size: big", "fps: 500", "version: 2",
    "timing: {move: slow}", "notes: {first: a}", "outputs: []", "outputs: [{size: 720p}]",
    "outputs: [{format: srt, fps: 25}]", "outputs: [{format: gif, loop: often}]", "solver: pattern",
    "setup: {look: people}", "segments: [{play: {setup: {look: people}}}]", "segments: [{chapter: a}]",
    "segments: [{play: {puzzle: stones, setup: {pegs: 4}}}]", "segments: [{play: {}, board: {}}]",
    "segments: [{play: {solver: [stack, binary]}}]", "segments: [{play: {language: ko}}]",
    "segments: [{compare: [{n: 1}]}]", "segments: [{compare: [{}, {solver: pattern}]}]",
    "segments: [{board: {at: middle}}]",
]


class Schema(unittest.TestCase):
    def known_to_reader(self, scene: str) -> set[str]:
        self.assertTrue(faults(scene), "the schema lets a stranger in")
        message = run("check", "-", scene=scene).stderr
        listed = re.search(r"use one of: (.*)", message)
        assert listed, message
        return set(listed[1].split(", "))

    def test_is_a_schema(self) -> None:
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        for name in re.findall(r'"#/definitions/([^"]+)"', json.dumps(SCHEMA)):
            self.assertIn(name, DEFINITIONS)

    def test_has_the_readers_keys_at_every_level(self) -> None:
        for scene, level in levels():
            with self.subTest(scene):
                known = self.known_to_reader(scene.replace("@", f"{STRANGER}: 1"))
                self.assertEqual(set(level["properties"]) - {"$schema"}, known)

    def test_describes_every_key(self) -> None:
        for scene, level in levels():
            for key, value in level["properties"].items():
                if key != "format" and level is not DEFINITIONS["textByLanguage"]:
                    described = value if "description" in value else DEFINITIONS[value["$ref"].split("/")[-1]]
                    self.assertTrue(described.get("description"), f"{key} in {scene}")

    def test_has_the_readers_choices(self) -> None:
        for scene, words in choices():
            with self.subTest(scene):
                self.assertEqual(set(words), self.known_to_reader(scene.replace("@", STRANGER)))

    def test_accepts_every_shipped_scene(self) -> None:
        files = sorted((CHECKOUT / "scenes").rglob("*.yaml"))
        self.assertTrue(files)
        for file in files:
            self.assertEqual(faults(file.read_text(encoding="utf-8")), [], file)
        for puzzle in DEFINITIONS["puzzle"]["enum"]:
            self.assertEqual(faults(run("init", puzzle).stdout), [])

    def test_agrees_with_the_reader_on_values(self) -> None:
        for keys in ACCEPTED + REFUSED:
            with self.subTest(keys):
                scene = f"puzzle: hanoi\n{keys}\n"
                checked = run("check", "-", scene=scene)
                self.assertEqual(checked.returncode, 0 if keys in ACCEPTED else 2, checked.stderr)
                self.assertEqual(not faults(scene), keys in ACCEPTED, faults(scene))


if __name__ == "__main__":
    unittest.main()
