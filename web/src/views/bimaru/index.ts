import { button, field, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import { bimaru } from "../../shell/engine";
import { notify, report } from "../../shell/notices";
import { isToReplace } from "../../shell/replacing";
import type { Route } from "../../shell/route";
import { onUndoKey, unlessRefused } from "../battleship/sea/work";
import { Game } from "./game";
import { isSolved, type Puzzle, readPuzzle } from "./puzzle";
import { type Progress, savedProgress } from "./saved";
import "./style.css";

const SIZES = [6, 8, 10, 12, 15].map((side) => [`${side}x${side}`, `${side}×${side}`] as const);
const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["diabolical", "Diabolical"],
] as const;
type Level = (typeof LEVELS)[number][0];

function untouched(puzzle: Puzzle): Progress {
  return { puzzle, marks: puzzle.givens.join(""), earlier: [] };
}

/** A link's puzzle, unless it is damaged or the saved game is to be kept. */
async function opening(shared: string | undefined): Promise<Progress | undefined> {
  const saved = await savedProgress();
  if (shared === undefined) return saved;
  const linked = await unlessRefused(() => readPuzzle(shared));
  if (!linked) notify("This link is damaged: it does not hold a Bimaru with one solution.");
  const stake = saved && {
    puzzle: saved.puzzle.line,
    isUnderWay:
      saved.marks !== saved.puzzle.givens.join("") && !isSolved(saved.puzzle, saved.marks),
  };
  return linked && (await isToReplace(stake, linked.line)) ? untouched(linked) : saved;
}

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  let game: Game | undefined;
  const size = select(SIZES, "8x8");
  const level = select(LEVELS, "easy");
  const [board, controls] = [h("div"), h("div")];

  function start(progress: Progress): void {
    game = new Game(progress);
    board.replaceChildren(game.board);
    controls.replaceChildren(game.controls);
    const { size: shape, level: rated } = progress.puzzle;
    size.value =
      SIZES.find(([name]) => name === `${shape.columns}x${shape.rows}`)?.[0] ?? size.value;
    level.value = rated;
  }

  async function startNew(): Promise<void> {
    const [made] = await bimaru.generate(1, {
      size: parseInt(size.value),
      level: level.value as Level,
    });
    start(untouched(await readPuzzle(made!.puzzle)));
  }

  const help = h(
    "p",
    { class: "soft" },
    "Tap once for water and twice for a ship, or drag. Tap a number to fill the rest of its line with water. ",
    h(
      "span",
      { class: "by-keys" },
      "Keys: S for a ship, W for water, R or C to fill a row or column.",
    ),
  );
  const chooser = h("div", { class: "row" }, field("Size", size), field("Level", level));
  const side = h(
    "div",
    { class: "stack side" },
    controls,
    help,
    chooser,
    button("New puzzle", startNew),
  );
  const layout = h("div", { class: "play" }, board, side);
  onUndoKey(() => game?.undo(), signal);
  try {
    const progress = await opening(route.shared);
    if (progress) start(progress);
    else await startNew();
  } catch (error) {
    // The player can still ask for a new puzzle.
    report(error);
  }
  root.append(layout);
}
