// Fill-in puzzles.

import { button, field, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { magic, screen } from "../../shell/engine";
import { report } from "../../shell/notices";
import type { Stake } from "../../shell/replacing";
import { type Route, share } from "../../shell/route";
import { save } from "../../shell/storage";
import { Board, type Cells, placeName, upTo, written } from "./board";
import { begin, described, fieldsOf, isBetween, Verdict } from "./session";

const KEY = "magic-play";
const ORDERS = [3, 4, 5];

interface Saved {
  puzzle: string;
  /** Every cell, or none for a game not yet begun. */
  cells: (number | null)[];
}

function isSound(data: unknown): data is Saved {
  const { puzzle, cells } = fieldsOf(data);
  return typeof puzzle === "string" && Array.isArray(cells);
}

class Game {
  readonly board: Board;
  readonly pad = h("div", { class: "numbers", role: "group", "aria-label": "Unused numbers" });
  private chosen: number;
  /** The digits typed since the cell was chosen. */
  private typed = "";
  private changes = 0;

  constructor(
    readonly order: number,
    readonly givens: Cells,
    private readonly solution: Cells,
    private cells: (number | null)[],
    private readonly verdict: Verdict,
  ) {
    const choose = (index: number): void => this.choose(index);
    this.board = new Board(order, "Puzzle", { onPick: choose, onFocus: choose });
    this.board.element.addEventListener("keydown", (event) => this.type(event));
    this.chosen = Math.max(0, cells.indexOf(null));
    const key = (value: number): HTMLElement =>
      button(value, () => {
        // The key is about to be disabled, so the focus can't stay on it.
        this.board.cells[this.chosen]!.focus({ preventScroll: true });
        return this.enter(value);
      });
    this.pad.append(...upTo(order * order).map((index) => key(index + 1)));
    this.pad.dataset.order = String(order);
  }

  get stake(): Stake {
    const differs = (other: Cells): boolean => this.cells.some((value, at) => value !== other[at]);
    const isUnderWay = differs(this.givens) && differs(this.solution);
    return { puzzle: written(this.givens, this.order), isUnderWay };
  }

  async enter(value: number | null, remark?: string): Promise<void> {
    if (this.givens[this.chosen] !== null) return this.verdict.say("That number is given.");
    this.cells[this.chosen] = value;
    await this.refresh(remark);
  }

  async hint(): Promise<void> {
    const wrong = this.cells.findIndex(
      (value, at) => value !== null && value !== this.solution[at],
    );
    if (wrong >= 0) {
      this.choose(wrong);
      const place = placeName(wrong, this.order);
      return this.verdict.say(`${place} is not ${this.cells[wrong]}.`, "no");
    }
    const blank = this.cells[this.chosen] === null ? this.chosen : this.cells.indexOf(null);
    if (blank < 0) return;
    this.choose(blank);
    const value = this.solution[blank]!;
    await this.enter(value, `${placeName(blank, this.order)} is ${value}.`);
  }

  async reset(to: "givens" | "solution"): Promise<void> {
    this.cells = [...this[to]];
    await this.refresh();
    if (to === "solution") this.verdict.say("This is the solution.", "yes");
  }

  async refresh(remark?: string): Promise<void> {
    const { cells, order } = this;
    const change = ++this.changes;
    save(KEY, { puzzle: written(this.givens, order), cells } satisfies Saved);
    const square = written(cells, order);
    const blanks = cells.filter((value) => value === null).length;
    const view = await screen.magic(square);
    const checked = blanks === 0 ? await magic.check(square) : undefined;
    if (change !== this.changes) return;
    this.board.show(view);
    this.board.cells.forEach((cell, at) => {
      const value = cells[at] ?? null;
      const isGiven = this.givens[at] !== null;
      const isRepeated = value !== null && cells.indexOf(value) !== cells.lastIndexOf(value);
      cell.className = `${isGiven ? "given" : "entered"} ${isRepeated ? "repeated" : ""}`;
      cell.ariaLabel += `${isGiven ? ", given" : ""}${isRepeated ? ", repeated" : ""}`;
    });
    this.mark();
    this.pad
      .querySelectorAll("button")
      .forEach((key, at) => (key.disabled = cells.includes(at + 1)));
    const task = `Use 1 to ${order * order} once each, so that every row, column and diagonal sums to ${view.target}.`;
    if (!checked) this.verdict.say(remark ?? task);
    else if (checked.status === "valid") this.verdict.say(`Solved! ${described(checked)}`, "yes");
    else this.verdict.say(described(checked), "no");
  }

  private choose(index: number): void {
    this.chosen = index;
    this.typed = "";
    this.mark();
  }

  private mark(): void {
    this.board.rest(this.chosen);
    this.board.cells.forEach((cell, at) => cell.classList.toggle("chosen", at === this.chosen));
  }

  private type(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Backspace" || event.key === "Delete") this.typed = "";
    else if (!/^\d$/.test(event.key)) return;
    else if (Number(this.typed + event.key) <= this.cells.length) this.typed += event.key;
    else this.typed = event.key;
    event.preventDefault();
    this.enter(Number(this.typed) || null).catch(report);
  }
}

async function gameOf(saved: Saved, verdict: Verdict): Promise<Game> {
  const { order, cells: givens } = await screen.magic(saved.puzzle);
  const cells = saved.cells.length > 0 ? saved.cells : [...givens];
  const fits = (given: number | null, at: number): boolean =>
    cells[at] === given || (given === null && isBetween(cells[at], 1, givens.length));
  if (!ORDERS.includes(order) || cells.length !== givens.length || !givens.every(fits)) {
    throw new Error("The game does not fit its puzzle.");
  }
  const { status, solution } = await magic.solve(written(givens, order));
  if (status !== "unique" || !solution) throw new Error("The puzzle has no single solution.");
  return new Game(order, givens, (await screen.magic(solution)).cells, cells, verdict);
}

export async function mountFill(root: HTMLElement, route: Route): Promise<void> {
  let game: Game | undefined;
  const verdict = new Verdict();
  const [stage, keys] = [h("div"), h("div")];
  const size = select(
    ORDERS.map((order) => [String(order), `${order} × ${order}`]),
    "4",
  );
  const open = async (saved: Saved): Promise<void> => {
    game = await gameOf(saved, verdict);
    await game.refresh();
    size.value = String(game.order);
    stage.replaceChildren(game.board.element);
    keys.replaceChildren(game.pad);
  };
  const fresh = async (): Promise<void> => {
    const [made] = await magic.generate(1, { order: Number(size.value) });
    await open({ puzzle: made!.puzzle, cells: [] });
  };
  const controls = h(
    "div",
    { class: "stack" },
    keys,
    h(
      "div",
      { class: "even" },
      button("Erase", () => game?.enter(null)),
      button("Hint", () => game?.hint()),
      button("Finish", () => game?.reset("solution")),
      button("Restart", () => game?.reset("givens")),
    ),
    verdict.element,
    h(
      "div",
      { class: "row" },
      field("Size", size),
      button("New puzzle", fresh, { class: "primary" }),
      button("Share", () => game && share("magic/play", written(game.givens, game.order))),
    ),
  );
  root.append(h("div", { class: "play fill" }, stage, controls));
  const fromLink = (puzzle: string): Saved => ({ puzzle, cells: [] });
  const stakeOf = async (saved: Saved): Promise<Stake> => (await gameOf(saved, verdict)).stake;
  await begin(route.shared, { key: KEY, isSound, fromLink, open, fresh, stakeOf });
}
