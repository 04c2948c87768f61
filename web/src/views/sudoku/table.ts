// The game being played, and all that shows it.

import { h } from "../../shell/dom";
import { screen, type SudokuView } from "../../shell/engine";
import { Board } from "./board";
import { Card, type Message } from "./card";
import { Clock } from "./clock";
import type { Highlight } from "./figure";
import { automaticMarks, edit, type Game, type Sheet, travel } from "./game";
import type { Pad } from "./pad";
import { saveGame } from "./saves";

/** Something told to the player, with what it picks out on the grid. The next move ends it. */
export interface Aside extends Message {
  highlight?: Highlight;
  showsMarks?: boolean;
  /** What the Hint button does meanwhile. */
  next?: () => unknown;
  /** A position shown in place of the player's, which can't be written on. */
  lesson?: { sheet: Sheet; view: SudokuView; turn: (by: number) => void };
}

export class Table {
  readonly board = new Board();
  readonly card = new Card();
  readonly title = h("h2");
  readonly clock: Clock;
  game!: Game;
  view!: SudokuView;
  aside?: Aside;
  isNoting = false;
  /** Counts changes, so that an answer to an older question can be dropped. */
  private version = 0;
  private readonly pad: Pad;
  private readonly signal: AbortSignal;
  private readonly standing: () => Message | undefined;

  /** `standing` gives the message to show when there is no aside. */
  constructor(pad: Pad, standing: () => Message | undefined, signal: AbortSignal) {
    this.pad = pad;
    this.standing = standing;
    this.signal = signal;
    this.clock = new Clock(signal);
    const keepTime = (): void => {
      this.clock.tick();
      if (this.game) saveGame(this.game);
    };
    // A tab that was hidden has saved already, and another may have played on since.
    addEventListener("pagehide", () => document.hidden || keepTime(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && keepTime(), { signal });
    signal.addEventListener("abort", keepTime);
  }

  async open(game: Game): Promise<void> {
    const view = await screen.sudoku(game.puzzle, game.sheet.digits);
    if (view.givens.length !== game.sheet.digits.length)
      throw new Error("The game does not fit its puzzle.");
    if (this.signal.aborted) return;
    if (this.game) saveGame(this.game);
    this.version++;
    this.game = game;
    this.view = view;
    this.aside = undefined;
    this.isNoting = false;
    this.title.textContent = game.title;
    this.board.lay(view);
    this.pad.lay(view.side);
    saveGame(game);
    this.render();
  }

  /** A test of whether nothing has happened since now. */
  moment(): () => boolean {
    const version = ++this.version;
    return () => version === this.version && !this.signal.aborted;
  }

  tell(aside?: Aside): void {
    this.version++;
    this.aside = aside;
    this.render();
  }

  async change(change: (sheet: Sheet) => void, aside?: Aside): Promise<void> {
    if (this.aside?.lesson || this.game.isSolved) return;
    edit(this.game, change);
    await this.settle(aside);
  }

  async travel(to: "past" | "future"): Promise<void> {
    if (this.aside?.lesson) return;
    travel(this.game, to);
    await this.settle();
  }

  /** Shows a move at once, and its clashes and candidates when the engine has them. */
  private async settle(aside?: Aside): Promise<void> {
    const { game } = this;
    const { sheet } = game;
    saveGame(game);
    this.tell(aside);
    const view = await screen.sudoku(game.puzzle, sheet.digits);
    if (this.game !== game || game.sheet !== sheet || this.signal.aborted) return;
    this.view = view;
    if (game.isSolved !== (view.solved && !game.isDraft)) {
      game.isSolved = !game.isSolved;
      this.aside = undefined;
      saveGame(game);
    }
    this.render();
    if (!this.aside && view.clashes.includes(this.board.selected))
      this.card.voice.textContent = "That digit clashes.";
  }

  render(): void {
    const { game, aside } = this;
    const { sheet, view } = aside?.lesson ?? { sheet: game.sheet, view: this.view };
    const digits = view.givens.map((given, cell) => given || sheet.digits[cell]!);
    const isAuto = sheet.isAuto || aside?.showsMarks;
    const marks = isAuto ? digits.map((_, cell) => automaticMarks(sheet, view, cell)) : sheet.notes;
    const message = aside ?? this.standing();
    const losesFocus = this.card.hasFocus && !message;
    this.board.show({ view, digits, marks, ...aside?.highlight });
    this.pad.show(game, digits, this.isNoting);
    this.pad.element.hidden = Boolean(aside?.lesson) || game.isSolved;
    this.clock.element.hidden = game.isDraft;
    this.clock.follow(game, !game.isSolved && !game.isDraft && !aside?.lesson);
    if (message) this.card.show(message);
    else this.card.hide();
    if (losesFocus) this.board.focus();
  }
}
