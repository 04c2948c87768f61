// A game against the computer: both fleets and both lists of shots. The engine tells the rest.

import {
  type BattleView,
  type SavedBattle,
  type SavedWaters,
  screen,
  type Strength,
} from "../../../shell/engine";
import type { Kind } from "../../../shell/games";
import { counted } from "../../../shell/words";
import { CELL, isRules, randomFleet, RULES, type Rules, SHIP } from "../rules";
import { isListOf } from "../sea/work";

const SHOT = new RegExp(`^${CELL}$`);

export const STRENGTHS: Record<Strength, string> = { easy: "Easy", medium: "Medium", hard: "Hard" };

export interface Battle {
  state: SavedBattle;
  view: BattleView;
}

function isWaters(data: Partial<SavedWaters> | undefined): boolean {
  return isListOf(data?.ships, SHIP) && isListOf(data.shots, SHOT);
}

export async function waters(rules: Rules, ships?: string[]): Promise<SavedWaters> {
  return { ships: ships ?? (await randomFleet(rules)).ships, shots: [] };
}

export async function newGame(
  rules: Rules,
  strength: Strength,
  ships?: string[],
): Promise<SavedBattle> {
  const seed = crypto.getRandomValues(new Uint32Array(1))[0]!;
  return { rules, strength, seed, own: await waters(rules, ships), enemy: await waters(rules) };
}

export function withShot(state: SavedBattle, at: "own" | "enemy", cell: string): SavedBattle {
  return { ...state, [at]: { ...state[at], shots: [...state[at].shots, cell] } };
}

export const BATTLE: Kind<SavedBattle, Battle> = {
  path: "battleship/play",
  name: "Battleship",
  isState(data): data is SavedBattle {
    const { rules, strength, seed, own, enemy } = (data ?? {}) as Partial<SavedBattle>;
    const isStrength = Object.hasOwn(STRENGTHS, String(strength));
    return (
      isRules(rules) && isStrength && Number.isSafeInteger(seed) && [own, enemy].every(isWaters)
    );
  },
  load: async (state) => ({ state, view: await screen.battle(state) }),
  stateOf: ({ state }) => state,
  summaryOf({ state, view: { winner, fleet, enemy } }) {
    const shots = state.enemy.shots.length;
    const sunk = `${enemy.wrecks.length} of ${fleet.length} ships sunk`;
    const standing = winner ? { person: "Won", computer: "Lost" }[winner] : sunk;
    return {
      puzzle: "",
      title: `${RULES[state.rules]} · ${STRENGTHS[state.strength]}`,
      progress: `${standing}, ${counted(shots, "shot")}`,
      stage: winner ? "finished" : shots > 0 ? "begun" : "new",
    };
  },
  first: () => newGame("russian", "medium"),
};
