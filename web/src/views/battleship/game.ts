// A game against the computer: both fleets and both lists of shots. The engine tells the rest.

import { battleship, screen, type Sea } from "../../shell/engine";
import { load, save, setAside } from "../../shell/storage";
import { CELL, isRules, type Rules } from "./rules";
import { isListOf, unlessRefused } from "./sea/work";

const KEY = "battleship-game";
const SHOT = new RegExp(`^${CELL}$`);
const SHIP = new RegExp(`^${CELL}(-${CELL})?$`);

export const STRENGTHS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
] as const;

/** A fleet, and the shots fired at it. */
export interface Waters {
  ships: string[];
  shots: string[];
}

export interface Game {
  rules: Rules;
  strength: string;
  seed: number;
  own: Waters;
  enemy: Waters;
}

/** A game, with what its shots have done. */
export interface Standing {
  game: Game;
  own: Sea;
  enemy: Sea;
}

function isWaters(data: Partial<Waters> | undefined): boolean {
  return (
    isListOf(data?.ships, SHIP) &&
    isListOf(data.shots, SHOT) &&
    new Set(data.shots).size === data.shots.length
  );
}

function isGame(data: unknown): data is Game {
  const { rules, strength, seed, own, enemy } = (data ?? {}) as Partial<Game>;
  const isStrength = STRENGTHS.some(([name]) => name === strength);
  const isSeed = Number.isSafeInteger(seed) && seed! >= 0;
  return isRules(rules) && isStrength && isSeed && isWaters(own) && isWaters(enemy);
}

export async function standingOf(game: Game): Promise<Standing> {
  const sea = ({ ships, shots }: Waters): Promise<Sea> =>
    screen.sea(ships, shots, { rules: game.rules });
  const [own, enemy] = await Promise.all([sea(game.own), sea(game.enemy)]);
  return { game, own, enemy };
}

export async function randomShips(rules: Rules): Promise<string[]> {
  return (await battleship.generate(1, { rules }))[0]!.ships;
}

export async function newGame(rules: Rules, strength: string): Promise<Game> {
  const waters = async (): Promise<Waters> => ({ ships: await randomShips(rules), shots: [] });
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return { rules, strength, seed, own: await waters(), enemy: await waters() };
}

export function saveGame(game: Game): void {
  save(KEY, game);
}

export async function savedGame(): Promise<Standing | undefined> {
  const game = load(KEY, isGame);
  const standing = game && (await unlessRefused(() => standingOf(game)));
  if (game && !standing) setAside(KEY);
  return standing;
}

export function withShot(game: Game, at: "own" | "enemy", cell: string): Game {
  return { ...game, [at]: { ...game[at], shots: [...game[at].shots, cell] } };
}

export async function computersShot({ own, rules, strength, seed }: Game): Promise<string> {
  return (await screen.sea(own.ships, own.shots, { rules, strength, seed })).aim!;
}

export type Phase = "yours" | "theirs" | "won" | "lost";

export function phaseOf({ game, own, enemy }: Standing): Phase {
  if (enemy.afloat.length === 0) return "won";
  if (own.afloat.length === 0) return "lost";
  const turnsEnded = ({ shots }: Sea): number =>
    shots.filter(({ hit }) => !hit || game.rules === "hasbro").length;
  return turnsEnded(enemy) > turnsEnded(own) ? "theirs" : "yours";
}
