// What the keys, the pad and a press on the grid do.

import { h } from "../../shell/dom";
import { isForGame, keyOf, onUndoKeys } from "../../shell/keys";
import { report } from "../../shell/notices";
import { hint } from "./hints";
import type { Mode, Tool } from "./pad";
import { erase, toggleNote, write } from "./sheet";
import type { Table } from "./table";

const KEYS: Record<string, Tool | undefined> = {
  backspace: "erase",
  delete: "erase",
  0: "erase",
  n: "notes",
  " ": "notes",
  h: "hint",
  "?": "hint",
};

const isTypingTotals = ({ mode, game }: Table): boolean =>
  mode === "outlines" && game.outlined === "cage";

/** A digit that is already in the cell is taken away again. */
export async function press(table: Table, digit: number, isShifted = false): Promise<void> {
  const { view, isDraft } = table.game;
  const cell = table.board.selected;
  if (view.givens[cell]) return;
  await table.change((sheet) => {
    if (isTypingTotals(table)) table.outliner.type(sheet, digit);
    else if ((table.mode === "notes") !== isShifted && !isDraft)
      toggleNote(sheet, view, cell, digit);
    else if (sheet.digits[cell] === digit) erase(sheet, cell);
    else write(sheet, view, cell, digit);
  });
}

export async function pick(table: Table, cell: number): Promise<void> {
  if (table.mode === "outlines") await table.change((sheet) => table.outliner.pick(sheet, cell));
}

function toggle(table: Table, mode: Mode, name: string): void {
  table.mode = table.mode === mode ? "digits" : mode;
  table.tell(table.aside);
  table.card.voice.textContent = `${name} ${table.mode === mode ? "on" : "off"}`;
}

export async function use(table: Table, tool: Tool): Promise<void> {
  switch (tool) {
    case "undo":
      return table.travel("past");
    case "redo":
      return table.travel("future");
    case "erase":
      return table.change((sheet) =>
        table.mode === "outlines"
          ? table.outliner.erase(sheet)
          : erase(sheet, table.board.selected),
      );
    case "auto":
      return table.change((sheet) => (sheet.isAuto = !sheet.isAuto));
    case "hint":
      return hint(table);
    case "notes":
      return table.game.isDraft ? undefined : toggle(table, "notes", "Notes");
    case "cage":
    case "region":
      return toggle(table, "outlines", "Outlining");
  }
}

function actionOf(table: Table, event: KeyboardEvent): (() => unknown) | undefined {
  // On a Russian layout the question mark is Shift+7, which is a note, so H is the key to tell of.
  const [key, target] = [keyOf(event), event.target as HTMLElement];
  const { lesson } = table.aside ?? {};
  const isOnControl = target.closest("button, a, summary, input") !== null;
  const isPress = key === " " || key === "enter";
  if (key === "escape") return () => table.tell();
  // These keys have a use of their own there.
  const isSteering = /^(arrow|home$|end$)/.test(key) && target.closest("input, .words");
  if ((isPress && isOnControl) || isSteering) return undefined;
  if (isPress && table.mode === "outlines") return () => pick(table, table.board.selected);
  const turn = { arrowleft: -1, arrowright: 1 }[key];
  if (lesson && turn && !table.board.element.contains(target)) return () => lesson.turn(turn);
  const digit = key.length === 1 ? parseInt(key, 36) : NaN;
  const [least, most] = isTypingTotals(table) ? [0, 9] : [1, table.game.view.side];
  if (digit >= least && digit <= most) return () => press(table, digit, event.shiftKey);
  const [tool, cell] = [KEYS[key], table.board.steeredTo(event)];
  if (tool) return () => use(table, tool);
  return cell === undefined ? undefined : (): void => table.board.goTo(cell);
}

export function listenToKeys(table: Table, signal: AbortSignal): void {
  const onKey = (event: KeyboardEvent): void => {
    const action = !event.ctrlKey && !event.metaKey && isForGame(event) && actionOf(table, event);
    if (!action) return;
    event.preventDefault();
    Promise.resolve(action()).catch(report);
  };
  document.addEventListener("keydown", onKey, { signal });
  const travel = (to: "past" | "future") => (): void => void table.travel(to).catch(report);
  onUndoKeys(signal, travel("past"), travel("future"));
}

export function keyLegend(): HTMLElement {
  const key = (name: string): HTMLElement => h("kbd", {}, name);
  const lines = [
    [key("← ↑ ↓ →"), " move, and ", key("Backspace"), " erases"],
    [key("Shift"), " with a digit makes a note"],
    [key("Space"), " switches notes on and off"],
    [key("H"), " gives a hint, and ", key("Ctrl Z"), " undoes"],
  ];
  return h("div", { class: "keys soft" }, ...lines.map((line) => h("p", {}, ...line)));
}
