"""A job, and the manifest that fixes it in its folder."""

import hashlib
import json
from dataclasses import asdict, dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Self

from kletka import _native
from kletka._native import Error
from kletka.cluster._files import FORMATS
from kletka.cluster._whole import whole

VERSION = 1
MANIFEST = "manifest.json"
# A generator's shards double in size after every so many, in case its puzzles prove rare.
SHARDS_OF_A_SIZE = 32
MOST_CANDIDATES = 100_000


@cache
def release() -> str:
    """The version, and a sample of the hash behind repeat keys, which a compiler may change."""
    header = b"".join(_native.Run("pentamagic", "generate", '{"seed":0,"candidates":[0,0]}', []))
    return f"{_native.__version__}+{int(header.split()[1]):016x}"


def unknown_version(path: Path, version: object) -> Error:
    is_later = isinstance(version, int) and version > VERSION
    advice = "; a later release of Kletka wrote it, so upgrade" if is_later else ""
    return Error(f"{path}: version {version!r}, but this release reads version {VERSION}{advice}")


@dataclass(frozen=True)
class Job:
    """All that decides what each shard holds.

    `cuts` has the bytes, hash and earlier lines of each part of a file that is cut. `patience` is the
    effort without a new puzzle after which a generator gives up.
    """

    release: str
    kind: str
    verb: str
    options: dict[str, Any]
    inputs: list[dict[str, Any]]
    format: str
    shards: int = 0
    cuts: list[dict[str, Any]] | None = None
    n: int = 0
    seed: int = 0
    shard_size: int = 0
    patience: int = 0

    @cached_property
    def id(self) -> str:
        return hashlib.sha256(json.dumps(asdict(self), sort_keys=True).encode()).hexdigest()

    @property
    def last(self) -> int:
        """The last shard's number, or 0 for a generator. A short file may have too few lines."""
        return len(self.cuts) if self.cuts else self.shards

    def shard_name(self, number: int) -> str:
        return f"shard-{number:06}.{self.format}"

    def candidates(self, number: int) -> range:
        """The indices that a generator's shard tries. Shards are numbered from 1."""
        start, size, before = 0, self.shard_size, number - 1
        while before >= SHARDS_OF_A_SIZE and size < MOST_CANDIDATES:
            start += SHARDS_OF_A_SIZE * size
            size, before = min(2 * size, MOST_CANDIDATES), before - SHARDS_OF_A_SIZE
        return range(start + before * size, start + (before + 1) * size)

    @classmethod
    def load(cls, folder: Path) -> Self:
        path = folder / MANIFEST
        try:
            fields = json.loads(path.read_bytes())
            version = fields.pop("kletka_job")
            if version == VERSION:
                stored_id, job = fields.pop("id"), cls(**fields)
        except (FileNotFoundError, NotADirectoryError):
            raise Error(f"{folder}: not a job's folder, as it has no {MANIFEST}") from None
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as cause:
            raise Error(f"{path}: not a job's manifest: {cause}") from None
        if version != VERSION:
            raise unknown_version(path, version)
        if job.id != stored_id or job.format not in FORMATS:
            raise Error(f"{path}: changed or damaged since it was written")
        return job

    @classmethod
    def find(cls, folder: Path) -> Self | None:
        return cls.load(folder) if (folder / MANIFEST).exists() else None

    def settle(self, folder: Path) -> "Job":
        """The folder's job: this one if the folder is new, and otherwise one that must match."""
        if not (folder / MANIFEST).exists():
            if any(folder.glob("shard-*")):
                raise Error(f"{folder}: it has shards, but no {MANIFEST}")
            folder.mkdir(parents=True, exist_ok=True)
            manifest = {"kletka_job": VERSION, "id": self.id, **asdict(self)}
            with whole(folder / MANIFEST) as file:
                file.write(json.dumps(manifest, indent=1).encode() + b"\n")
        stored = Job.load(folder)
        theirs = stored._request()
        for key, ours in self._request().items():
            if ours != theirs[key]:
                raise Error(
                    f"{folder}: holds a different job, with {key} {theirs[key]!r}, not {ours!r}; "
                    "use another folder"
                )
        return stored

    def _request(self) -> dict[str, Any]:
        keys = ("kind", "verb", "options", "n", "seed", "format", "shard_size")
        inputs = [source.get("sha256", source.get("text")) for source in self.inputs]
        return {key: getattr(self, key) for key in keys} | {"inputs": inputs, "shards": self.shards}

    def check_release(self, folder: Path) -> None:
        if self.release != release():
            raise Error(
                f"{folder}: begun by release {self.release}, so release {release()} can't add to "
                "it; what is there can still be read"
            )
