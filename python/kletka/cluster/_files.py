"""Results as JSON Lines or Parquet."""

import importlib
import json
from collections.abc import Iterable
from typing import Any, BinaryIO

# Some results in a row, each as the line of JSON that the command prints.
Batch = list[bytes]

FORMATS = ("jsonl", "parquet")
COLUMNS = {
    "status": "string",
    "puzzle": "string",
    "solution": "string",
    "rating": "float64",
    "level": "string",
    "technique": "string",
    "count": "string",
    "reason": "string",
    "seed": "uint64",
    "index": "uint64",
    "file": "string",
    "line": "uint64",
    "id": "string",
}
ROWS_IN_GROUP = 50_000


def need(module: str) -> Any:
    """Imports a module of the `cluster` extra."""
    try:
        return importlib.import_module(module)
    except ImportError as cause:
        raise ImportError(f"this needs {module}: pip install 'kletka[cluster]'") from cause


def line_of(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode() + b"\n"


def write_parquet(file: BinaryIO, batches: Iterable[Batch], notes: dict[str, bytes] | None) -> None:
    """A shard has `notes`, which are read after its last batch, and keeps each line as it was."""
    arrow, parquet = need("pyarrow"), need("pyarrow.parquet")
    columns = COLUMNS | {"more" if notes is None else "json": "string"}
    schema = arrow.schema([(name, arrow.type_for_alias(kind)) for name, kind in columns.items()])

    def table(lines: Batch) -> Any:
        rows = json.loads(b"[" + b",".join(lines) + b"]")
        for row, line in zip(rows, lines, strict=True):
            if notes is not None:
                row["json"] = line[:-1]
            elif more := {key: value for key, value in row.items() if key not in COLUMNS}:
                row["more"] = line_of(more)[:-1]
        return arrow.Table.from_pylist(rows, schema)

    with parquet.ParquetWriter(file, schema, compression="zstd") as writer:
        group: Batch = []
        for batch in batches:
            group += batch
            if len(group) >= ROWS_IN_GROUP:
                writer.write_table(table(group))
                group = []
        if group:
            writer.write_table(table(group))
        writer.add_key_value_metadata(notes or {})
