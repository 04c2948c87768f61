// Drawing a fleet, with the engine's verdict on it.

import { button } from "../../../shell/controls";
import { h } from "../../../shell/dom";
import { type DrawingView, screen } from "../../../shell/engine";
import { boardAndKeys } from "../../../shell/fit";
import { Games } from "../../../shell/games";
import { onUndoKeys } from "../../../shell/keys";
import { report } from "../../../shell/notices";
import type { Route } from "../../../shell/route";
import { counted, inPlainWords } from "../../../shell/words";
import { isRules, type Rules, rulesChooser } from "../rules";
import { BOARD, hulls, nameOf, shipCells, shipsIn } from "../sea/cells";
import { drawFleet, fleetTray } from "../sea/fleet";
import { SeaGrid } from "../sea/grid";
import { Steps } from "../sea/steps";
import { inTurn, say, statusCard } from "../sea/work";
import {
  DRAWING,
  EMPTY,
  type Judged,
  painted,
  randomSketch,
  type Sketch,
  unbegun,
} from "./drawing";

const ADVICE: Record<Rules, string> = {
  russian: "Ships are straight, and may not touch even at a corner.",
  hasbro: "Ships are straight, and may touch. Draw each in one drag.",
};

function tell(card: HTMLElement, rules: Rules, { points, faults, shapes }: DrawingView): void {
  const score = "Each empty row and column scores a point.";
  if (points !== null) say(card, "yes", `Accepted, ${counted(points, "point")}`, score);
  else if (faults.length > 0) say(card, "no", "Rejected", ...faults.map(inPlainWords));
  else say(card, "", shapes.length > 0 ? "Not a fleet yet" : "Draw the ships", ADVICE[rules]);
}

export async function mountDrawing(
  root: HTMLElement,
  route: Route,
  signal: AbortSignal,
): Promise<void> {
  let drawing: Judged;
  let steps: Steps<Sketch>;
  let stroke = { cells: [] as number[], isAdding: true };

  const games = new Games(DRAWING, open, signal);
  const isShip = (cell: number): boolean => shipsIn(steps.now.line).includes(cell);
  const grid = new SeaGrid({
    label: "Your drawing",
    size: BOARD,
    onPress(cell, isOther): void {
      stroke = { cells: [], isAdding: !isOther && !isShip(cell) };
      paint(cell, false);
    },
    onDrag: (cell): void => paint(cell, true),
    onExtend(from, to): void {
      const drawn = steps.now.strokes.map(shipCells).find((cells) => cells.includes(from));
      stroke = { cells: drawn ?? [from], isAdding: isShip(from) };
      paint(to, false);
    },
  });
  const verdict = statusCard();
  const tray = fleetTray("Ships to draw");
  tray.classList.add("filling");
  const rules = rulesChooser();
  const undoButton = button("Undo", undo);
  const play = button("Play this fleet", () => (location.hash = "battleship/play/drawn"), {
    class: "primary",
  });

  function draw(): void {
    const ships = shipsIn(steps.now.line);
    const { view } = drawing;
    const shapes = view.shapes.map((shape) => shape.filter((cell) => ships.includes(cell)));
    const hull = hulls(shapes, BOARD);
    grid.draw((cell) => {
      const [isDrawn, isFault] = [ships.includes(cell), view.at_fault.includes(cell)];
      return {
        label: `${nameOf(cell)}, ${isDrawn ? "ship" : "water"}${isFault ? ", at fault" : ""}`,
        hull: isDrawn ? (hull.get(cell) ?? "") : undefined,
        classes: [isFault && "fault", view.scoring.includes(cell) && "scoring"],
      };
    });
    drawFleet(tray, view.fleet, view.drawn, "drawn");
    tell(verdict, drawing.rules, view);
    play.disabled = view.points === null;
    rules.value = drawing.rules;
    undoButton.disabled = !steps.canUndo;
  }

  const judge = inTurn(async () => {
    const sketch = steps.now;
    const view = await screen.drawing(drawing.rules, sketch.line, sketch.strokes);
    if (sketch !== steps.now) return;
    drawing.view = view;
    games.save(drawing);
    draw();
  });

  function open(shown: Judged): void {
    [drawing, steps] = [shown, new Steps(shown.steps)];
    draw();
  }

  function changed(): void {
    games.save(drawing);
    draw();
    judge();
  }

  function change(sketch: Sketch): void {
    if (steps.add(sketch)) changed();
  }

  function paint(cell: number, isSameStep: boolean): void {
    stroke.cells.push(cell);
    if (!steps.add(painted(steps.now, stroke.cells, stroke.isAdding), isSameStep)) return;
    drawing.isOwn = true;
    changed();
  }

  function undo(): void {
    if (steps.undo()) changed();
  }

  async function takeRules(chosen: Rules): Promise<void> {
    if (chosen !== drawing.rules) await games.replace(unbegun(chosen, EMPTY)).finally(draw);
  }

  async function random(): Promise<void> {
    const asked = drawing;
    const sketch = await randomSketch(asked.rules);
    if (drawing === asked) change(sketch);
  }

  rules.addEventListener("change", () => void takeRules(rules.value as Rules).catch(report));
  await games.start(route.shared);
  if (isRules(route.place)) await takeRules(route.place);

  const actions = h(
    "div",
    { class: "even" },
    button("Random", random),
    button("Clear", () => change(EMPTY)),
    undoButton,
    button("Share", () => games.share()),
  );
  const keys = h(
    "div",
    { class: "stack" },
    actions,
    verdict,
    h("div", { class: "even" }, rules, play),
  );
  const more = h(
    "p",
    { class: "soft" },
    "Tap or drag to draw ships, and again to rub them out. ",
    h("span", { class: "by-keys" }, "Space does the same, and Shift with an arrow carries it on."),
  );
  const board = h("div", { class: "chart" }, grid.element, tray);
  grid.hearKeys(signal);
  onUndoKeys(signal, undo);
  root.append(boardAndKeys({ board, keys, more }, signal));
}
