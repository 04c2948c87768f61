"""Gathers the licences of the crates and fonts that a build of Kletka has inside it."""

import argparse
import json
import subprocess
from collections import defaultdict
from pathlib import Path

NAMES = ("licen", "copying", "notice", "unlicense")


def cargo(crate: Path, *words: str) -> str:
    command = ["cargo", *words, "--locked", "--all-features"]
    return subprocess.check_output(command, cwd=crate, encoding="utf-8")


def licence_files(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if path.name.lower().startswith(NAMES))
    return sorted(path for path in found if path.is_file())


def notices(crate: Path, target: str) -> str:
    tree = cargo(crate, "tree", "--edges=normal,no-proc-macro", "--prefix=none", "--target", target)
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    listing = ["Kletka has these crates inside it.\n"]
    users = defaultdict(list)
    for package in json.loads(cargo(crate, "metadata", "--format-version=1"))["packages"]:
        name, version = package["name"], f"v{package['version']}"
        if package["source"] and (name, version) in linked:
            listing.append(f"{name} {version}: {package['license']}")
            folder = Path(package["manifest_path"]).parent
            for path in licence_files(folder):
                text = path.read_text(encoding="utf-8", errors="replace").strip()
                users[text].append(f"{name}/{path.relative_to(folder).as_posix()}")
    texts = [f"\n==== {', '.join(paths)}\n\n{text}" for text, paths in users.items()]
    return "\n".join(listing + texts) + "\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("crate", type=Path, help="the folder of the crate that is built")
    parser.add_argument("target", help="what it is built for")
    parser.add_argument("output", type=Path)
    given = parser.parse_args()
    given.output.write_text(notices(given.crate, given.target), encoding="utf-8")
