// Battleship against the computer.

import { battleshipLine } from "./grids.js";
import { decode, encode } from "./json.js";
import { Kind } from "./kind.js";
import { native, refusing } from "./native.js";
import type { Integer, PuzzleLike, Seeded } from "./types.js";

export type Side = "person" | "computer";
export type Strength = "easy" | "medium" | "hard";

/** `size`, `fleet` and `touching` override the game that `rules` names. */
export interface Rules {
  rules?: "russian" | "hasbro";
  /** A side, or a width and a height. */
  size?: number | readonly [number, number];
  fleet?: readonly number[];
  touching?: boolean;
}

export interface GameOptions extends Rules, Seeded {
  strength?: Strength;
  /** Whether a hit earns another shot. */
  extraShot?: boolean;
}

export interface Shot {
  cell: string;
  hit: boolean;
  /** The length of the ship that it sank. */
  sunk?: number;
}

/** The likeliest cell, and whether its chance is exact or estimated. */
export interface Hint {
  cell: string;
  chance: number;
  exact: boolean;
}

interface State {
  seed: Integer;
  turn: Side | null;
  winner: Side | null;
  unplaced: number[];
  shots: Record<Side, number>;
  afloat: Record<Side, number[]>;
}

export const BATTLESHIP = new Kind("battleship", battleshipLine);

/** Place your fleet; then `fire` on your `turn`, and let the computer `reply` on its own. */
export class Game {
  readonly #game: InstanceType<typeof native.Game>;
  readonly #rules: Rules;

  constructor(options: GameOptions = {}) {
    const { rules, size, fleet, touching } = options;
    this.#game = refusing(() => new native.Game(encode(options)));
    this.#rules = structuredClone({ rules, size, fleet, touching });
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
    this.#call("place_fleet", BATTLESHIP.one("convert", fleet, this.#rules).puzzle);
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
