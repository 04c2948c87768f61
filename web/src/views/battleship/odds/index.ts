// The exact odds and the best shot, for a game that is played on paper.

import { button, select } from "../../../shell/controls";
import { h } from "../../../shell/dom";
import { type PaperView, screen } from "../../../shell/engine";
import { boardAndKeys } from "../../../shell/fit";
import { Games } from "../../../shell/games";
import { onUndoKeys } from "../../../shell/keys";
import type { Route } from "../../../shell/route";
import { type Rules, rulesChooser } from "../rules";
import { BOARD } from "../sea/cells";
import { SeaGrid } from "../sea/grid";
import { Steps } from "../sea/steps";
import { inTurn, say, statusCard } from "../sea/work";
import { heatLooks, legend } from "./heat";
import {
  type Answer,
  isInOrder,
  marked,
  mayTouch,
  PAPER,
  type Paper,
  type Position,
} from "./position";
import { tell } from "./words";

/** No answer erases. */
const TOOLS: [answer: Answer | undefined, label: string][] = [
  ["miss", "Miss"],
  ["hit", "Hit"],
  ["sunk", "Sunk"],
  [undefined, "Erase"],
];
/** Those that can be told, where ships may touch. */
const LENGTHS = [5, 4, 3, 2];

const HELP =
  "Copy the board of your shots, in any order. " +
  "For a sunk ship, mark all its cells Sunk, or only one and the rest Hit. ";

export async function mountOdds(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  let paper: Paper;
  let steps: Steps<Position>;
  let before: PaperView | undefined;
  let tool: Answer | undefined = "miss";

  const games = new Games(PAPER, open, signal);
  const put =
    (answer?: Answer, told?: number) =>
    (cell: number): void =>
      enter(cell, answer, told);
  const grid = new SeaGrid({
    label: "Your shots, and the odds",
    size: BOARD,
    onPress: (cell): void => enter(cell, tool, Number(length.value) || undefined),
    keys: {
      m: put("miss"),
      h: put("hit"),
      s: put("sunk"),
      backspace: put(),
      delete: put(),
      ...Object.fromEntries(LENGTHS.map((told) => [told, put("sunk", told)])),
    },
  });
  const status = statusCard();
  const rules = rulesChooser();
  const length = select([
    ["", "Length not told"],
    ...LENGTHS.map((told) => [String(told), `Sunk ship of ${told}`] as const),
  ]);
  length.ariaLabel = "Length of the sunk ship";
  const inOrder = h("input", { type: "checkbox" });
  const touching = h(
    "div",
    { class: "even" },
    length,
    h("label", { class: "tick" }, inOrder, "In the order fired"),
  );
  const undoButton = button("Undo", undo);
  const tools = TOOLS.map(([answer, label]) => {
    const made = button(label, () => choose(answer));
    if (answer) made.prepend(h("i", { class: `token ${answer}` }));
    return made;
  });

  function draw(): void {
    const { position } = paper;
    grid.draw(heatLooks(paper, before));
    tools.forEach((one, at) => (one.ariaPressed = String(TOOLS[at]![0] === tool)));
    rules.value = position.rules;
    inOrder.checked = !position.anyOrder;
    touching.hidden = !mayTouch(position);
    if (touching.hidden || tool !== "sunk") length.value = "";
    undoButton.disabled = !steps.canUndo;
  }

  const reckon = inTurn(async () => {
    const asked = paper;
    const { position } = asked;
    try {
      before = asked.odds = await screen.paper(position.rules, position.shots, isInOrder(position));
      if (asked !== paper) return;
      tell(status, position, before);
      games.save(paper);
    } catch (error) {
      before = undefined;
      say(status, "", "The odds were not worked out", button("Try again", show));
      throw error;
    } finally {
      draw();
    }
  });

  function show(): void {
    paper = { position: steps.now };
    say(status, "", "Counting the fleets…");
    draw();
    reckon();
  }

  /** Of a game that is opened, only the marks themselves are left to take back. */
  function open({ position }: Paper): void {
    const { shots } = position;
    const earlier = shots.map((_, made) => ({ ...position, shots: shots.slice(0, made) }));
    steps = new Steps([...earlier, position]);
    show();
  }

  function changed(): void {
    show();
    games.save(paper);
  }

  function change(next: Position): void {
    if (steps.add(next)) changed();
  }

  function undo(): void {
    if (steps.undo()) changed();
  }

  function choose(answer: Answer | undefined): void {
    tool = answer;
    draw();
  }

  function enter(cell: number, answer: Answer | undefined, told?: number): void {
    change(marked(steps.now, cell, answer && { answer, length: told }));
  }

  length.addEventListener("change", () => choose("sunk"));
  inOrder.addEventListener("change", () => change({ ...steps.now, anyOrder: !inOrder.checked }));
  rules.addEventListener("change", () =>
    change({ ...steps.now, rules: rules.value as Rules, anyOrder: true }),
  );
  await games.start(route.shared);

  const keys = h(
    "div",
    { class: "stack" },
    h("div", { class: "even", role: "group", "aria-label": "The answer to enter" }, ...tools),
    touching,
    status,
    h(
      "div",
      { class: "even" },
      undoButton,
      button("Clear", () => games.replace({ ...steps.now, shots: [] })),
      button("Share", () => games.share()),
      rules,
    ),
  );
  const byKeys = "Or press M, H, S or Delete on a cell, or the length of a ship that sank there.";
  const help = h("p", { class: "soft" }, HELP, h("span", { class: "by-keys" }, byKeys));
  const more = h("div", { class: "stack" }, legend(), help);
  const board = h("div", { class: "chart heat" }, grid.element);
  grid.hearKeys(signal);
  onUndoKeys(signal, undo);
  root.append(boardAndKeys({ board, keys, more }, signal));
}
