// Hints, in three stages: where to look, the reasoning, and the move.

import type { sudoku as Kletka } from "kletka";

import { button } from "../../shell/controls";
import { screen, sudoku } from "../../shell/engine";
import { Cancelled } from "../../shell/notices";
import { sign } from "./game";
import {
  apply,
  cellAt,
  chainsOf,
  entriesOf,
  highlightOf,
  houseOf,
  needsMarks,
  type Placed,
  sentence,
  type Step,
  techniqueName,
} from "./steps";
import type { Aside, Table } from "./table";

type Content = Omit<Aside, "controls" | "next">;

function offering(table: Table, content: Content, label?: string, next?: () => unknown): Aside {
  const close = button("Close", () => table.tell());
  return {
    ...content,
    next,
    controls: next ? [button(label, next, { class: "primary grow" }), close] : [close],
  };
}

/** Shows where two of the puzzle's solutions differ. */
export async function showRivals(table: Table): Promise<void> {
  const isCurrent = table.moment();
  const [, { solution, other }] = await screen.sudokuVerdict(table.game.puzzle);
  if (!solution || !other) return;
  const [one, two] = await Promise.all([screen.sudoku(solution), screen.sudoku(other)]);
  if (!isCurrent()) return;
  const count = one.givens.filter((digit, cell) => digit !== two.givens[cell]).length;
  const lines = [
    `Two of them differ in the ${count} shaded cells: one has the upper digits, and the other the lower.`,
    "You can still play it, but logic alone won't finish it.",
  ];
  table.tell(
    offering(table, {
      title: "This puzzle has several solutions",
      lines,
      highlight: { rivals: [one.givens, two.givens] },
    }),
  );
}

/** Says why the engine has no step to give. */
export async function excuse(
  table: Table,
  outcome: { status: string; reason?: string },
): Promise<void> {
  if (outcome.status === "several") return showRivals(table);
  table.tell(
    offering(table, {
      title: "No steps for this puzzle",
      lines: [sentence(outcome.reason ?? "it has no solution")],
    }),
  );
}

/** A refusal as an outcome, to be told beside the grid. */
export function refusal(error: Error): {
  status: "error";
  reason: string;
  steps?: never;
  mistakes?: never;
} {
  if (error instanceof Cancelled) throw error;
  return { status: "error", reason: error.message };
}

function showMistakes(table: Table, mistakes: readonly Kletka.Mistake[]): void {
  const wrong = mistakes.map((mistake) => cellAt(mistake, table.view.side));
  const rubOut = (): Promise<void> =>
    table.change((sheet) => {
      for (const cell of wrong) sheet.digits[cell] = sheet.struck[cell] = sheet.ruledOut[cell] = 0;
    });
  const [title, label] =
    wrong.length > 1
      ? [`${wrong.length} entries are wrong`, "Erase them"]
      : ["One entry is wrong", "Erase it"];
  const lines = mistakes.map((mistake) => sentence(mistake.text));
  // Asking for a hint twice should not erase anything.
  table.tell({
    ...offering(table, { title, lines, tone: "no", highlight: { wrong } }, label, rubOut),
    next: undefined,
  });
}

function whereToLook(table: Table, step: Step): void {
  const house = houseOf(step, table.view);
  const pattern = step.cells.map((cell) => cellAt(cell, table.view.side));
  const content = {
    title: techniqueName(step),
    aside: "Hint 1 of 3",
    lines: [
      `Look at ${house?.name ?? (pattern.length > 1 ? "the shaded cells" : "the shaded cell")}.`,
    ],
    highlight: house ? { area: house.cells } : { pattern },
  };
  table.tell(offering(table, content, "Show me why", () => reasoning(table, step)));
}

function reasoning(table: Table, step: Step): void {
  const content = {
    title: techniqueName(step),
    aside: "Hint 2 of 3",
    lines: [step.text],
    details: chainsOf(step),
    highlight: highlightOf(step, table.view),
    showsMarks: needsMarks(step),
  };
  table.tell(offering(table, content, "Make the move", () => move(table, step)));
}

function move(table: Table, step: Step): Promise<void> {
  const { view } = table;
  const named = ({ row, column, digit }: Placed, verb: string): string =>
    `${sign(digit)} ${verb} r${row}c${column}`;
  const placed = step.place.map((mark) => cellAt(mark, view.side));
  const line = placed.length
    ? `Wrote ${step.place.map((mark) => named(mark, "in")).join(", ")}.`
    : `Removed ${step.remove.map((mark) => named(mark, "from")).join(", ")}.`;
  const highlight = placed.length
    ? { placed }
    : { placed: step.remove.map((mark) => cellAt(mark, view.side)) };
  const content = { title: techniqueName(step), aside: "Hint 3 of 3", lines: [line], highlight };
  table.board.select(highlight.placed[0] ?? table.board.selected);
  return table.change(
    (sheet) => {
      // With no notes at all, a removal would leave nothing to see.
      if (!placed.length && !sheet.notes.some(Boolean)) sheet.isAuto = true;
      apply(sheet, view, step);
    },
    offering(table, content, "Next hint", () => newHint(table)),
  );
}

async function newHint(table: Table): Promise<void> {
  const { game, view } = table;
  const isCurrent = table.moment();
  const outcome = await sudoku
    .hint(game.puzzle, { entries: entriesOf(game.sheet, view), ignoreUnreadRules: true })
    .catch(refusal);
  if (!isCurrent()) return;
  const step = outcome.steps?.[0];
  if (outcome.mistakes?.length) showMistakes(table, outcome.mistakes);
  else if (step) whereToLook(table, step);
  else return outcome.status === "ok" ? undefined : excuse(table, outcome);
  game.hints++;
}

/** Gives a hint, or takes the one that is showing a stage further. */
export async function hint(table: Table): Promise<void> {
  if (table.game.isDraft || table.game.isSolved || table.aside?.lesson) return;
  await (table.aside?.next ? table.aside.next() : newHint(table));
}
