// What the card says while nothing else is being told.

import { timeText } from "../../shell/words";
import type { Message } from "./card";
import { type Game, isSolved } from "./game";
import type { Table } from "./table";

const DRAFTING = {
  digits: ["Fill in the givens", "Pick a cell, then its digit."],
  cage: ["Outline the cages", "Pick the cells of a cage, type its total, and go on to the next."],
  region: ["Outline the regions", "Pick the cells of one after another, and then the givens."],
} as const;

function helpHad({ hints, isExplained }: Game): string {
  const count = ["no hints", "one hint"][hints] ?? `${hints} hints`;
  if (!isExplained) return count;
  return `${hints > 0 ? `${count} and ` : ""}a look at the explanation`;
}

export function standing(
  { game, mode, clock }: Table,
  playDraft: HTMLElement,
  playAnother: HTMLElement,
): Message | undefined {
  const { unread, givens } = game.view;
  if (game.isDraft) {
    const [title, line] = DRAFTING[mode === "outlines" ? game.outlined! : "digits"];
    return { title, lines: [line], controls: [playDraft] };
  }
  if (isSolved(game)) {
    const [title, line] = givens.includes(0)
      ? ["Solved!", `You finished in ${timeText(clock.seconds)}, with ${helpHad(game)}.`]
      : ["This grid is full already", "It breaks no rule."];
    return { title, lines: [line], controls: [playAnother], tone: "yes" };
  }
  if (!unread) return undefined;
  const lines = [
    `Left out: ${unread}.`,
    "The rest has just one solution. Clashes, hints and the rating go by that.",
  ];
  return { title: "Part of this puzzle was not read", lines, controls: [] };
}
