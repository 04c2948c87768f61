// Builds a square, and transforms it.

import { button, field, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { magic, type MagicView, screen } from "../../shell/engine";
import { boardAndKeys } from "../../shell/fit";
import { Games, type Kind } from "../../shell/games";
import { onUndoKeys } from "../../shell/keys";
import { report } from "../../shell/notices";
import type { Route } from "../../shell/route";
import { counted } from "../../shell/words";
import { Pane } from "./pane";
import { fieldsOf, freshSeed, isBetween } from "./state";
import { type Checked, described, grouped, Verdict } from "./words";

/** The whole square passes through the page, which beyond this would stall. */
const MOST_ORDER = 1000;
const MOST_LINK_LENGTH = 8000;

const METHODS = [
  ["", "The usual one"],
  ["siamese", "Siamese (odd)"],
  ["strachey", "Strachey (6, 10, 14…)"],
  ["lux", "LUX (6, 10, 14…)"],
  ["dems", "DEMS (4, 8, 12…)"],
  ["bordered", "Bordered"],
  ["pandiagonal", "Pandiagonal"],
] as const;

const OPERATIONS = [
  ["rotate", "Rotate"],
  ["mirror", "Mirror"],
  ["flip", "Flip"],
  ["transpose", "Transpose"],
  ["complement", "Complement"],
  ["standard", "Standard"],
  ["swap-outer", "Swap outer lines"],
  ["swap-pairs", "Swap pairs of lines"],
] as const;

interface Recipe {
  order: number;
  method?: Exclude<(typeof METHODS)[number][0], "">;
  seed?: number;
}

interface State {
  /** A square, or how to build one: a large square would not fit in a save. */
  start: string | Recipe;
  steps: string[];
}

interface Built {
  state: State;
  square: string;
  view: MagicView;
  checked: Checked & { sum?: number | bigint };
}

function isState(data: unknown): data is State {
  const { start, steps } = fieldsOf(data);
  const hasStart = typeof start === "string" || isBetween(fieldsOf(start).order, 1, MOST_ORDER);
  return hasStart && Array.isArray(steps) && steps.every((step) => typeof step === "string");
}

async function squareOf({ start, steps }: State): Promise<string> {
  const built = ({ order, method, seed }: Recipe): Promise<string> =>
    magic.build(order, { method, seed }).then((it) => it.solution);
  const square = typeof start === "string" ? start : await built(start);
  return steps.length > 0 ? (await magic.transform(square, steps)).solution : square;
}

async function load(state: State): Promise<Built> {
  const square = await squareOf(state);
  const [view, checked] = await Promise.all([screen.magic(square), magic.check(square)]);
  const numbers = [view.cells, view.rows, view.columns, view.diagonals];
  if (!numbers.every((list) => list.every(Number.isSafeInteger))) {
    throw new Error("Those numbers would be too large for the page to show exactly.");
  }
  return { state, square, view, checked };
}

const BUILD: Kind<State, Built> = {
  path: "magic/build",
  name: "Built square",
  isState,
  load,
  stateOf: ({ state }) => state,
  summaryOf: ({ state: { steps }, square, view: { order } }) => ({
    puzzle: square.length > MOST_LINK_LENGTH ? "" : square,
    title: `${order}×${order}`,
    progress: counted(steps.length, "step"),
    stage: steps.length > 0 ? "begun" : "new",
  }),
  first: () => ({ start: { order: 5 }, steps: [] }),
  fromLink(start) {
    if (start.length > MOST_LINK_LENGTH) throw new Error("No link holds so large a square.");
    return { start, steps: [] };
  },
};

/** As its button has it, such as "swap outer lines" or "add 10". */
function stepName(step: string): string {
  const label = OPERATIONS.find(([name]) => name === step)?.[1].toLowerCase();
  return label ?? step.replace("add=", "add ").replace("multiply=", "multiply by ");
}

export async function mountBuild(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  let current: Built;
  const pane = new Pane(signal);
  const verdict = new Verdict();
  const order = h("input", { type: "number", min: 1, max: MOST_ORDER, value: 5 });
  const method = select(METHODS);
  const amount = h("input", { type: "number", value: 2 });
  const trail = h("p", { class: "soft" });

  const draw = (built: Built): void => {
    const { state, view, checked } = (current = built);
    pane.show(view, Number(checked.sum ?? view.target));
    verdict.say(described(checked), checked.status === "valid" ? "yes" : "no");
    const steps = state.steps.map(stepName).join(", ");
    trail.textContent = steps && `Applied: ${steps}.`;
    undo.ariaDisabled = String(!steps);
  };
  const show = (built: Built): void => {
    const { start } = built.state;
    draw(built);
    order.value = String(built.view.order);
    method.value = (typeof start !== "string" && start.method) || "";
  };
  const games = new Games(BUILD, show, signal);
  // Changes wait their turn, so that a quick second press builds on the first.
  let queue = Promise.resolve();
  const inTurn = (work: () => Promise<void>): void => {
    queue = queue.then(() => (signal.aborted ? undefined : work())).catch(report);
  };
  const change = (steps: (before: string[]) => string[]): void =>
    inTurn(async () => {
      const before = current;
      const built = await load({ ...before.state, steps: steps(before.state.steps) });
      if (current !== before) return;
      games.save(built);
      draw(built);
    });
  const apply = (step: string): void => change((steps) => [...steps, step]);
  const takeBack = (): void => change((steps) => steps.slice(0, -1));
  const applyAmount = (operation: string): void => {
    if (!Number.isSafeInteger(amount.valueAsNumber)) throw new Error("Give a whole number.");
    apply(`${operation}=${amount.valueAsNumber}`);
  };
  const build = (seed?: number): void => {
    if (!isBetween(order.valueAsNumber, 1, MOST_ORDER)) {
      throw new Error(
        `The page builds orders from 1 to ${grouped(MOST_ORDER)}. The kletka command goes further.`,
      );
    }
    const start = { order: order.valueAsNumber, method: method.value || undefined, seed } as Recipe;
    inTurn(() => games.replace({ start, steps: [] }));
  };
  const link = async (): Promise<void> => {
    if (current.square.length > MOST_LINK_LENGTH)
      throw new Error("This square is too large for a link.");
    await games.share();
  };
  const undo = button("Undo", takeBack);
  const submit = button("Build", () => build(), { class: "primary" });
  order.addEventListener("keydown", ({ key }) => key === "Enter" && submit.click());

  await games.start(route.shared);
  const keys = h(
    "div",
    { class: "stack" },
    h("div", { class: "row maker" }, field("Order", order), field("Method", method), submit),
    h(
      "div",
      { class: "operations" },
      ...OPERATIONS.map(([step, label]) => button(label, () => apply(step))),
    ),
    h(
      "div",
      { class: "even" },
      button("Build at random", () => build(freshSeed())),
      undo,
      button("Share", link),
    ),
  );
  const more = h(
    "div",
    { class: "stack" },
    verdict.element,
    h(
      "div",
      { class: "row" },
      field("Number", amount),
      button("Add", () => applyAmount("add")),
      button("Multiply", () => applyAmount("multiply")),
    ),
    trail,
  );
  root.append(boardAndKeys({ board: pane.element, keys, more }, signal));
  onUndoKeys(signal, takeBack);
}
