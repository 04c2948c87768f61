// Sudoku: play, hints and explanations.

import "./board.css";
import "./sudoku.css";

import { button } from "../../shell/controls";
import { h } from "../../shell/dom";
import { screen } from "../../shell/engine";
import { Cancelled, notify } from "../../shell/notices";
import { type Route, share } from "../../shell/route";
import type { Message } from "./card";
import { choose } from "./chooser";
import { timeText } from "./clock";
import { isInProgress, sign } from "./game";
import { showRivals } from "./hints";
import { keyLegend, onKey, press, use } from "./input";
import { explain } from "./lesson";
import { Pad } from "./pad";
import { draft, FIRST_WISH, generated, type Opened, read, readOne } from "./puzzles";
import { savedGame, setSavedGameAside } from "./saves";
import { Table } from "./table";

async function restore(table: Table): Promise<void> {
  const saved = savedGame();
  if (!saved) return;
  // An engine that fails to load must not be taken for a damaged save.
  await screen.sudoku(draft(4).puzzle);
  await table.open(saved).catch((error: unknown) => {
    if (error instanceof Cancelled) throw error;
    setSavedGameAside();
  });
}

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  const pad = new Pad(
    (digit) => press(table, digit, table.isNoting),
    (tool) => use(table, tool),
  );
  const table: Table = new Table(pad, standing, signal);
  const newGame = (): void => choose(root, open);
  const puzzleText = (): string =>
    table.game.isDraft ? table.game.sheet.digits.map(sign).join("") : table.game.puzzle;
  const playOn = button("Play another", newGame, { class: "primary grow" });
  const playDraft = button("Play this puzzle", finishDraft, { class: "primary grow" });
  const explainer = button("Explain", () => explain(table));

  function standing(): Message | undefined {
    const { isDraft, isSolved, seconds, hints } = table.game;
    if (isDraft)
      return {
        title: "Fill in the givens",
        lines: ["Pick a cell, then its digit."],
        controls: [playDraft],
      };
    const { unread } = table.view;
    if (!isSolved && unread)
      return {
        title: "Part of this puzzle was not read",
        lines: [
          `Left out: ${unread}.`,
          "The rest has just one solution. Clashes, hints and the rating go by that.",
        ],
        controls: [],
      };
    if (!isSolved) return undefined;
    const help = ["no hints", "one hint"][hints] ?? `${hints} hints`;
    return {
      title: "Solved!",
      lines: [`You finished in ${timeText(seconds)}, with ${help}.`],
      controls: [playOn],
      tone: "yes",
    };
  }

  async function open({ game, isAmbiguous, count = 1 }: Opened): Promise<void> {
    await table.open(game);
    explainer.disabled = game.isDraft;
    table.board.focus();
    if (count > 1) notify(`There were ${count} puzzles. This is the first.`);
    if (isAmbiguous) await showRivals(table);
  }

  async function finishDraft(): Promise<void> {
    const opened = await read(puzzleText(), "Your puzzle").catch((error: Error) => {
      if (!(error instanceof Cancelled))
        table.tell({
          title: "Check the givens",
          lines: [error.message],
          controls: [playDraft],
          tone: "no",
        });
    });
    if (!opened) return;
    // An ambiguous draft is kept among the unfinished games, as a given may be missing.
    table.game.isSolved = !opened.isAmbiguous;
    await open(opened);
  }

  async function openLink(puzzle: string): Promise<void> {
    const before = table.game && isInProgress(table.game) ? table.game.puzzle : undefined;
    try {
      await open(await readOne(puzzle, "Shared puzzle"));
      if (before && before !== table.game.puzzle)
        notify("Your unfinished game is kept under New game.");
    } catch (error) {
      if (!(error instanceof Cancelled))
        notify(`This link is damaged. ${(error as Error).message.split("\n")[0]}`);
    }
  }

  await restore(table);
  if (route.shared) await openLink(route.shared);
  if (signal.aborted) return;
  if (!table.game) await table.open(await generated(FIRST_WISH));
  if (signal.aborted) return;
  explainer.disabled = table.game.isDraft;
  root.append(
    h(
      "div",
      { class: "play" },
      h("div", { class: "bar" }, table.title, table.clock.element),
      h(
        "div",
        { class: "actions" },
        button("New game", newGame),
        explainer,
        button("Share", () => share("sudoku", puzzleText())),
      ),
      table.board.element,
      h("div", { class: "stack" }, pad.element, table.card.element, keyLegend()),
    ),
    table.card.voice,
  );
  document.addEventListener("keydown", (event) => onKey(table, event), { signal });
}
