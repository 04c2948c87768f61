// Builds a square, and transforms it.

import { button, field, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { magic, screen } from "../../shell/engine";
import { report } from "../../shell/notices";
import { type Route, share } from "../../shell/route";
import { save } from "../../shell/storage";
import { Pane } from "./pane";
import { begin, described, fieldsOf, freshSeed, grouped, isBetween, Verdict } from "./session";

const KEY = "magic-build";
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

interface Saved {
  /** A square, or how to build one: a large square would not fit in a save. */
  start: string | Recipe;
  steps: string[];
}

function isSound(data: unknown): data is Saved {
  const { start, steps } = fieldsOf(data);
  const hasStart = typeof start === "string" || isBetween(fieldsOf(start).order, 1, MOST_ORDER);
  return hasStart && Array.isArray(steps) && steps.every((step) => typeof step === "string");
}

async function squareOf({ start, steps }: Saved): Promise<string> {
  const built = ({ order, method, seed }: Recipe): Promise<string> =>
    magic.build(order, { method, seed }).then((it) => it.solution);
  const square = typeof start === "string" ? start : await built(start);
  return steps.length > 0 ? (await magic.transform(square, steps)).solution : square;
}

export async function mountBuild(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  let current: Saved = { start: { order: 5 }, steps: [] };
  let square = "";
  const pane = new Pane(signal);
  const verdict = new Verdict();
  const order = h("input", { type: "number", min: 1, max: MOST_ORDER, value: 5 });
  const method = select(METHODS);
  const amount = h("input", { type: "number", value: 2 });
  const trail = h("p", { class: "soft" });

  const open = async (next: Saved): Promise<void> => {
    const made = await squareOf(next);
    const [view, checked] = await Promise.all([screen.magic(made), magic.check(made)]);
    const numbers = [view.cells, view.rows, view.columns, view.diagonals];
    if (!numbers.every((list) => list.every(Number.isSafeInteger))) {
      throw new Error("Those numbers would be too large for the page to show exactly.");
    }
    [current, square] = [next, made];
    save(KEY, next);
    pane.show(view, Number(checked.sum ?? view.target));
    verdict.say(described(checked), checked.status === "valid" ? "yes" : "no");
    trail.textContent = next.steps.length > 0 ? `Applied: ${next.steps.join(", ")}.` : "";
    undo.ariaDisabled = String(next.steps.length === 0);
  };
  // Changes wait their turn, so that a quick second press builds on the first.
  let queue = Promise.resolve();
  const change = (next: () => Saved): void => {
    queue = queue.then(() => (signal.aborted ? undefined : open(next()))).catch(report);
  };
  const apply = (step: string): void =>
    change(() => ({ ...current, steps: [...current.steps, step] }));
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
    change(() => ({ start, steps: [] }));
  };
  const link = async (): Promise<void> => {
    if (square.length > MOST_LINK_LENGTH) throw new Error("This square is too large for a link.");
    await share("magic/build", square);
  };
  const undo = button("Undo", () =>
    change(() => ({ ...current, steps: current.steps.slice(0, -1) })),
  );
  const submit = button("Build", () => build(), { class: "primary" });
  order.addEventListener("keydown", ({ key }) => key === "Enter" && submit.click());

  const maker = h(
    "div",
    { class: "stack maker" },
    h("div", { class: "row" }, field("Order", order), field("Method", method)),
    h(
      "div",
      { class: "even" },
      submit,
      button("Build at random", () => build(freshSeed())),
    ),
  );
  const changer = h(
    "div",
    { class: "stack" },
    h(
      "div",
      { class: "operations" },
      ...OPERATIONS.map(([step, label]) => button(label, () => apply(step))),
    ),
    h(
      "div",
      { class: "row" },
      field("Number", amount),
      button("Add", () => applyAmount("add")),
      button("Multiply", () => applyAmount("multiply")),
    ),
    verdict.element,
    h("div", { class: "even" }, undo, button("Share", link)),
    trail,
  );
  root.append(h("div", { class: "play build" }, maker, pane.element, changer));
  const fromLink = (start: string): Saved => ({ start, steps: [] });
  const ways = { key: KEY, isSound, fromLink, open, fresh: (): Promise<void> => open(current) };
  queue = begin(route.shared, ways).catch(report);
  await queue;
  if (typeof current.start === "string") return;
  order.value = String(current.start.order);
  method.value = current.start.method ?? "";
}
