// Battleship against the computer.

import { decode, encode } from "./json.js";
import { BattleshipCall } from "./kinds.js";
import { native, refusing } from "./native.js";
import type { GameOptions, Hint, Rules, Shot } from "./results.js";
import type { Integer, PuzzleLike } from "./types.js";

export type Side = "person" | "computer";

interface State {
  seed: Integer;
  turn: Side | null;
  winner: Side | null;
  unplaced: number[];
  shots: Record<Side, number>;
  afloat: Record<Side, number[]>;
}

/** Place your fleet; then `fire` on your `turn`, and let the computer `reply` on its own. */
export class Game {
  readonly #game: InstanceType<typeof native.Game>;
  readonly #rules: Rules;

  constructor(options: GameOptions = {}) {
    this.#game = refusing(() => new native.Game(encode(options)));
    this.#rules = structuredClone(options);
  }

  #call<T>(name: string, argument = ""): T {
    return decode(refusing(() => this.#game.call(name, String(argument))));
  }

  get #state(): State {
    return this.#call("state");
  }

  /** Places one of your ships, such as `A1-A4`. */
  place(ship: string): void {
    this.#call("place", ship);
  }

  /** Places all of your ships. */
  placeFleet(fleet: PuzzleLike): void {
    this.#call(
      "place_fleet",
      new BattleshipCall("convert", this.#rules, { puzzle: fleet }).reading().made(),
    );
  }

  placeAtRandom(): void {
    this.#call("place_at_random");
  }

  /** Your shot at a cell such as `G4`. */
  fire(cell: string): Shot {
    return this.#call("fire", cell);
  }

  /** The computer's shot. */
  reply(): Shot {
    return this.#call("reply");
  }

  /** Your best shot. */
  hint(): Hint {
    return this.#call("hint");
  }

  /** The seed that plays this game again. */
  get seed(): Integer {
    return this.#state.seed;
  }

  /** Who fires next; nobody before your fleet is placed, or after the end. */
  get turn(): Side | undefined {
    return this.#state.turn ?? undefined;
  }

  get winner(): Side | undefined {
    return this.#state.winner ?? undefined;
  }

  /** The lengths of the ships that you have yet to place. */
  get unplaced(): number[] {
    return this.#state.unplaced;
  }

  /** How many shots this side has fired. */
  shots(side: Side): number {
    return this.#state.shots[side];
  }

  /** The lengths of this side's ships that are not yet sunk. */
  afloat(side: Side): number[] {
    return this.#state.afloat[side];
  }

  /** Draws both boards. */
  toString(): string {
    return this.#call("draw");
  }
}
