"""The file of merged results, which replaces nothing that the user would miss."""

import os
import shutil
from functools import partial
from itertools import count
from pathlib import Path

from kletka._native import Error
from kletka.cluster import _inputs
from kletka.cluster._files import FORMATS, write_parquet
from kletka.cluster._job import MANIFEST, Job
from kletka.cluster._merge import Merge
from kletka.cluster._printable import printable
from kletka.cluster._whole import whole

UNWRITTEN, GAVE_UP = 2, 3
BLOCK = 1 << 20


def check(output: Path, folder: Path) -> None:
    if output.suffix[1:] not in FORMATS:
        raise Error(f"{output}: the output's name must end in .jsonl or .parquet")
    is_special = output.exists() and not output.is_file()
    if is_special or not (output.parent.is_dir() or output.parent == folder):
        raise Error(f"{output}: no file can be written there")
    if output.exists() and not (output.stat().st_mode & 0o222 and os.access(output, os.W_OK)):
        raise Error(f"{output}: the file is read-only")
    for path in output, Path(os.path.realpath(output)):
        is_in_a_job = path.parent.resolve() == folder.resolve() or path.with_name(MANIFEST).exists()
        if is_in_a_job and (path.name.startswith("shard-") or path.name == MANIFEST):
            raise Error(f"{output}: that name belongs to a shard or a manifest")


def spare_inputs(output: Path, job: Job, paths: list[Path] | None) -> None:
    """Without today's `paths`, an input is known by its content, since it may have moved."""
    if not output.exists():
        return
    if paths is None:
        alike = [it["sha256"] for it in job.inputs if it.get("bytes") == output.stat().st_size]
        is_input = bool(alike) and _inputs.digest(output) in alike
    else:
        is_input = any(map(output.samefile, paths))
    if is_input:
        raise Error(f"{output}: the output would replace an input")


def write(output: Path, merging: Merge) -> None:
    with whole(output, partial(_may_replace, merging, output)) as file:
        if output.suffix == ".parquet":
            write_parquet(file, merging.batches(), None)
        else:
            for batch in merging.batches():
                file.write(b"".join(batch))


def _may_replace(merging: Merge, output: Path, draft: Path, target: Path) -> bool:
    """Decides as the command's `-o` does."""
    summary = merging.summary
    if not merging.has_answer:
        if not _would_lose_content(draft, target):
            return summary.exit_code == 0 or merging.job.verb != "generate"
        summary.messages.append(printable(f"there is no result, so {output} is left as it was"))
        summary.exit_code = summary.exit_code or UNWRITTEN
        return False
    if summary.exit_code == GAVE_UP and _would_lose_content(draft, target):
        backup = printable(str(_back_up(target)))
        summary.messages.append(f"the run was cut short, so the older file is kept as {backup}")
    return True


def _would_lose_content(draft: Path, target: Path) -> bool:
    """Whether the target has content that the draft does not begin with."""
    if not target.exists():
        return False
    with target.open("rb") as old, draft.open("rb") as new:
        return any(block != new.read(len(block)) for block in iter(lambda: old.read(BLOCK), b""))


def _back_up(target: Path) -> Path:
    names = (Path(f"{target}.old{number if number > 1 else ''}") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    try:
        os.link(target, backup)
    except OSError:
        # Some disks have no hard links.
        backup.touch(exist_ok=False)
        shutil.copy(target, backup)
    return backup
