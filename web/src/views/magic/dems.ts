// Doubly even squares, with marks set by hand or by chance.

import { button, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { magic, type MagicView, screen } from "../../shell/engine";
import { boardAndKeys } from "../../shell/fit";
import { Games, type Kind } from "../../shell/games";
import { report } from "../../shell/notices";
import type { Route } from "../../shell/route";
import { counted } from "../../shell/words";
import { Board } from "./board";
import { fieldsOf, freshSeed } from "./state";
import { type Checked, described, Verdict } from "./words";

const ORDERS = [4, 8, 12];
const FIRST_ORDER = 8;

interface State {
  /** The upper left quadrant, row by row: 1 for a mark, and 0 for none. */
  marks: string;
  /** No mark has been changed by hand. */
  isDealt?: boolean;
}

interface Marked extends State {
  mirrored: number[];
  view: MagicView;
  checked: Checked;
}

function orderOf(marks: string): number {
  return 2 * Math.sqrt(marks.length);
}

function isState(data: unknown): data is State {
  const { marks } = fieldsOf(data);
  return typeof marks === "string" && /^[01]+$/.test(marks) && ORDERS.includes(orderOf(marks));
}

async function load(state: State): Promise<Marked> {
  const marks = [...state.marks].map((mark) => mark === "1");
  const { square, mirrored } = await screen.dems(orderOf(state.marks), { marks });
  const [view, checked] = await Promise.all([screen.magic(square), magic.check(square)]);
  return { ...state, mirrored, view, checked };
}

async function dealt(order: number, seed?: number): Promise<State> {
  const { marks } = await screen.dems(order, { seed });
  return { marks: marks.map(Number).join(""), isDealt: true };
}

const DEMS: Kind<State, Marked> = {
  path: "magic/dems",
  name: "DEMS",
  isState,
  load,
  stateOf: ({ marks, isDealt }) => ({ marks, isDealt }),
  summaryOf: ({ marks, isDealt, view: { order } }) => ({
    puzzle: marks,
    title: `${order}×${order}`,
    progress: counted(marks.replaceAll("0", "").length, "mark"),
    stage: isDealt ? "new" : "begun",
  }),
  first: () => dealt(FIRST_ORDER),
  fromLink: (marks) => ({ marks, isDealt: true }),
};

function unbalanced(name: string, sums: readonly number[], target: number): string {
  const lines = sums.flatMap((sum, at) => (sum === target ? [] : [at + 1]));
  return lines.length > 0 ? `Unbalanced ${name}: ${lines.join(", ")}. ` : "";
}

export async function mountDems(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  let current: Marked;
  let board: Board | undefined;
  const stage = h("div", { class: "dems" });
  const verdict = new Verdict();
  const size = select(ORDERS.map((order) => [String(order), `${order} × ${order}`]));

  const toggle = async (index: number): Promise<void> => {
    const at = current.mirrored[index]!;
    const marks = [...current.marks].with(at, current.marks[at] === "1" ? "0" : "1").join("");
    const changed = (current = { ...current, marks, isDealt: undefined });
    games.save(changed);
    const loaded = await load({ marks });
    if (current === changed) show(loaded);
  };
  const show = (marked: Marked): void => {
    const { marks, mirrored, view, checked } = (current = marked);
    const { order } = view;
    if (board?.span !== order) {
      board = new Board(order, "Marks", {
        onPick: (index): void => void toggle(index).catch(report),
      });
      stage.replaceChildren(board.element);
    }
    size.value = String(order);
    board.show(view);
    board.cells.forEach((cell, index) => {
      cell.ariaPressed = String(marks[mirrored[index]!] === "1");
      cell.classList.toggle("quadrant", mirrored.indexOf(mirrored[index]!) === index);
    });
    const faults =
      unbalanced("rows", view.rows, view.target) + unbalanced("columns", view.columns, view.target);
    verdict.say(faults || described(checked), checked.status === "valid" ? "yes" : "no");
  };
  const games = new Games(DEMS, show, signal);
  const deal = async (seed?: number): Promise<void> =>
    games.replace(await dealt(Number(size.value), seed));
  const clear = (): Promise<void> =>
    games.replace({ marks: current.marks.replaceAll("1", "0"), isDealt: true });
  size.ariaLabel = "Size";
  size.addEventListener("change", () => void deal().catch(report));

  await games.start(route.shared);
  const keys = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "even" },
      size,
      button("Shuffle", () => deal(freshSeed()), { class: "primary" }),
      button("Clear", clear),
      button("Share", () => games.share()),
    ),
    verdict.element,
  );
  const more = h(
    "div",
    { class: "stack" },
    h("h2", {}, "Doubly even magic squares"),
    h(
      "p",
      { class: "soft" },
      "Press a cell to mark it. Marks in the upper left quarter are mirrored into the other three, " +
        "and a marked cell counts from the far end. Mark half of each row and half of each column, " +
        "and the square is magic.",
    ),
  );
  root.append(boardAndKeys({ board: stage, keys, more }, signal));
}
