"""The public names: those of the command, and never fewer than were promised."""

import importlib
import inspect
import re
import subprocess
import sys
import typing
from pathlib import Path
from typing import Literal, Unpack, get_args, get_origin, get_type_hints

import kletka
import pytest

KINDS = ["sudoku", "magic", "pentamagic", "battleship", "bimaru"]
MODULES = {"": kletka} | {
    f"{name}.": importlib.import_module(f"kletka.{name}") for name in [*KINDS, "book", "cluster"]
}
RENAMED = {
    "battleship.play()": "battleship.Game()",
    "book()": "book.make()",
    "sudoku.canon() unique": "sudoku.canon_many() unique",
}
COMMAND_ONLY = [
    # Results are returned.
    r" (help|output|json|save_puzzles)$",
    # A call has one record, so there are none to share out; and these calls never search.
    r"^(?!\w+\.(count|list|generate|simulate)\().* shard$",
    # These are options set to `False`, the methods of a game, and the sections of a book.
    r" (no_\w+|place|add)$",
    r"Game\(\) encoding$",
    r"^(info|completions|man|cluster|help|\w+\.help)\(\)",
]


def words(hint):
    if get_origin(hint) is Literal:
        return [it for it in get_args(hint) if isinstance(it, str)]
    return [word for inner in get_args(hint) for word in words(inner)]


def options(group, name, function):
    """What can be given by name, and the words that it takes."""
    for form in typing.get_overloads(function) or [function]:
        for parameter in inspect.signature(form, eval_str=True).parameters.values():
            hints = {parameter.name: parameter.annotation}
            if get_origin(parameter.annotation) is Unpack:
                hints = get_type_hints(get_args(parameter.annotation)[0])
            elif parameter.kind not in (parameter.KEYWORD_ONLY, parameter.POSITIONAL_OR_KEYWORD):
                continue
            for option in hints.keys() - {"self", "cls"}:
                yield f"{group}{name}() {option}"
                yield from (f"{group}{option}= {word}" for word in words(hints[option]))


def members(kind):
    ours = [it for it in kind.__mro__ if it.__module__.startswith("kletka")]
    names = {name for it in ours for name in [*vars(it), *inspect.get_annotations(it)]}
    return {name for name in names if not name.startswith("_")}


def public():
    for group, module in MODULES.items():
        for name in module.__all__:
            if not inspect.ismodule(value := getattr(module, name)):
                yield group, name, value


def surface():
    for group, name, value in public():
        if inspect.isfunction(value):
            yield f"{group}{name}()"
            yield from options(group, name, value)
            continue
        yield group + name
        inner = members(value) if inspect.isclass(value) else words(value)
        yield from (f"{group}{name} {member}" for member in inner)
    yield from options("battleship.", "Game", kletka.battleship.Game.__init__)
    yield from options("bimaru.", "Puzzle.from_tallies", kletka.bimaru.Puzzle.from_tallies)


def grammar():
    """The command's verbs, options and choices, as `surface` names them."""
    arguments = [sys.executable, "-m", "kletka", "completions", "fish"]
    script = subprocess.run(arguments, capture_output=True, encoding="utf-8", check=True).stdout
    for line in script.split("\ncomplete ")[1:]:
        where = re.search(
            r'using_subcommand (\w+)(?:; and __fish_seen_subcommand_from (\w+))?"', line
        )
        flag = re.search(r'" (?:-s \w )?-l ([\w-]+)|" -s (\w) ', line)
        if where and flag:
            verb = ".".join(filter(None, where.groups()))
            option = (flag[1] or flag[2]).replace("-", "_")
            yield f"{verb}() {option}"
            choices = re.findall(r"""(?m)(?:^|-a ")([\w-]+)\\t'""", line)
            yield from (f"{where[1]}.{option}= {word}" for word in choices)


def test_every_verb_and_option_of_the_command_is_here():
    ours = {re.sub(r"_(=|$)", r"\1", entry) for entry in surface()}
    theirs = set(grammar())
    assert {"sudoku.generate() n", "bimaru.level= hard", "book() per_page"} <= theirs
    for old, new in RENAMED.items():
        theirs = {entry.replace(old, new) for entry in theirs}
    # There are dozens of techniques, and any string may name one.
    theirs = {entry for entry in theirs if not entry.startswith("sudoku.requires=")}
    wanted = {it for it in theirs if not any(re.search(rule, it) for rule in COMMAND_ONLY)}
    assert sorted(wanted - ours) == []
    verbs = {entry.split()[0] for entry in theirs} - {"sudoku.canon_many()"}
    # `encoding` is a setting here, like `threads`, so a verb takes it even if it reads no file.
    ours = {it for it in ours if not re.search(r"(build|generate|simulate)\(\) encoding", it)}
    # The command has these too, but its completions leave out arguments.
    assert sorted(it for it in ours - theirs if it.split()[0] in verbs and " " in it) == [
        "magic.build() order",
        "magic.generate() order",
    ]


def test_the_public_names_only_grow():
    promised = set()
    for line in (Path(__file__).parent / "public.txt").read_text().splitlines():
        if line and not line.startswith("#"):
            name, *inner = line.replace(":", "").split()
            promised |= {name, *(f"{name} {member}" for member in inner)}
    actual = {part for entry in surface() for part in (entry, entry.split()[0])}
    assert sorted(promised - actual) == [], "these were promised"


@pytest.mark.parametrize("module", MODULES.values())
def test_a_module_shows_only_what_is_public(module):
    assert dir(module) == sorted(module.__all__)


def test_no_field_hides_a_method_of_a_string_or_tuple():
    for _, name, value in public():
        for base in str, tuple:
            if inspect.isclass(value) and issubclass(value, base):
                assert not members(value) & {*dir(base)}, name
