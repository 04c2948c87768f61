"""The ways in which a language model writes a grid, and what it says around one."""

import json


def each(rows, between=" ", before="", after="", end="\n"):
    return end.join(
        before.format(n=n, letter=chr(64 + n)) + between.join(row) + after
        for n, row in enumerate(rows, 1)
    )


def styled(rows, style):
    return [
        [style % cell if (r + c) % 3 == 0 else cell for c, cell in enumerate(row)]
        for r, row in enumerate(rows)
    ]


def values(rows):
    return [[int(cell) if cell.isdigit() else cell for cell in row] for row in rows]


def header(rows, name):
    width = len(rows[0])
    names = " | ".join(name.format(n=n, letter=chr(64 + n)) for n in range(1, width + 1))
    return f"| {names} |\n" + "|:---:" * width + "|\n"


def bordered(rows, bar, rule):
    lines = [rule]
    for n, row in enumerate(rows, 1):
        groups = [" ".join(row[at : at + 3]) for at in range(0, len(row), 3)]
        lines += [f"{bar} " + f" {bar} ".join(groups) + f" {bar}"] + [rule] * (n % 3 == 0)
    return "\n".join(lines)


def latex(rows, name, columns="", rule=""):
    body = each(rows, " & ", after=rf" \\ {rule}")
    return f"$$\\begin{{{name}}}{columns}{rule}\n{body}\n\\end{{{name}}}$$"


SPACED = {
    "rows": each,
    "crlf": lambda g: each(g, "\t", end="\r\n"),
    "one line": lambda g: each(g, end=" "),
    "commas": lambda g: each(g, ", ", end=",\n"),
    "slashes": lambda g: "So the answer is " + each(g, end=" / ") + ".",
    "matlab": lambda g: "A = [" + each(g, end="; ") + "]",
    "double spaced": lambda g: each(g, end="\n\n"),
    "escaped": lambda g: json.dumps({"answer": each(g)}),
    "ascii": lambda g: bordered(g, "|", "+-------+-------+"),
    "drawn": lambda g: bordered(g, "│", "├───────┼───────┤"),
    "bands": lambda g: bordered(g, " ", ""),
    "table": lambda g: header(g, "{n}") + each(g, " | ", "| ", " |"),
    "named table": lambda g: "| " + header(g, "C{n}") + each(g, " | ", "| **R{n}** | ", " |"),
    "numbered table": lambda g: "| " + header(g, "{n}") + each(g, " | ", "| {n} | ", " |"),
    "lettered table": lambda g: "| " + header(g, "{n}") + each(g, " | ", "| {letter} | ", " |"),
    "row names": lambda g: each(g, ", ", "Row {n}: "),
    "row lists": lambda g: each(g, ", ", "- **Row {n}:** [", "]"),
    "list": lambda g: each(g, before="{n}. "),
    "bullets": lambda g: each(g, before="- "),
    "fence": lambda g: f"```text\n{each(g)}\n```",
    "json": lambda g: json.dumps({"size": 9, "solution": values(g)}),
    "indented json": lambda g: json.dumps(values(g), indent=2),
    "python": lambda g: f"grid = {g!r}",
    "tuples": lambda g: repr(tuple(map(tuple, values(g)))),
    "flat list": lambda g: repr([cell for row in values(g) for cell in row]),
    "matrix": lambda g: latex(g, "bmatrix"),
    "array": lambda g: latex(styled(g, r"\mathbf{%s}"), "array", "{|c|c|c|}", r"\hline"),
    "colours": lambda g: latex(styled(g, r"\textcolor{red}{%s}"), "pmatrix"),
    "html": lambda g: "<table>" + each(g, "</td><td>", "<tr><td>", "</td></tr>") + "</table>",
    "bold": lambda g: each(styled(g, "**%s**")),
    "brackets": lambda g: each(styled(g, "[%s]")),
}

PACKED = {
    "line": lambda g: each(g, "", end=""),
    "sentence": lambda g: "In 2 tries I got " + each(g, "", end="") + ". I am 100% sure.",
    "packed rows": lambda g: each(g, ""),
    "groups": lambda g: each(g, "", end=" "),
    "packed names": lambda g: each(g, "", "Row {n}: "),
    "packed bold": lambda g: each(styled(g, "**%s**"), ""),
    "strings": lambda g: json.dumps(["".join(row) for row in g]),
}

PROSE = [
    "Let me think about this 9x9 grid, step by step.",
    "Row 3 lacks 2, 5 and 7, so r3c4 = 5.",
    "Check: 8 + 1 + 6 = 15, and 45 - 38 = 7.",
    "## Step 12",
    "The candidates are {1, 2, 3} or (4, 5).",
    "Column 1: 8, 3, 4\nColumn 2: 1, 5, 9\nColumn 3: 6, 7, 2",
    "Hmm... I am 99.5% sure, as of 2024-05-17!",
    "答案如下：",
    "Row sums: 15, 15, 15",
]


def prose(rng):
    return "\n".join(rng.choices(PROSE, k=rng.randint(1, 4)))


def reply(rng, layouts, *grids):
    parts = [prose(rng)]
    for grid in grids:
        parts += [layouts[rng.choice(list(layouts))](grid), prose(rng)]
    return rng.choice(["\n", "\n\n"]).join(parts)
