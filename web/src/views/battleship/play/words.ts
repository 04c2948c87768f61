// What the card says of a game.

import type { Waters } from "../../../shell/engine";
import { counted } from "../../../shell/words";
import type { Rules } from "../rules";
import { cellNamed } from "../sea/cells";
import { listed, say } from "../sea/work";
import type { Battle } from "./game";

const OPENINGS: Record<Rules, string> = {
  russian: "Ships never touch, and a hit fires again.",
  hasbro: "Ships may touch, and each turn is one shot.",
};

/** A whole turn in a sentence. Hits on a ship that has since sunk go without saying. */
function turnOf(who: string, { latest, cells }: Waters): string {
  const sinkings = latest.filter(({ sunk }) => sunk);
  const left = (shown: string): string[] =>
    latest.map(({ cell }) => cell).filter((cell) => cells[cellNamed(cell)] === shown);
  const [hits, misses] = [left("hit"), left("miss")];
  const lengths = listed(sinkings.map(({ sunk }) => String(sunk)));
  const deeds = [
    sinkings.length === 1 && `sank a ship of ${lengths} at ${sinkings[0]!.cell}`,
    sinkings.length > 1 && `sank ${sinkings.length} ships (of ${lengths})`,
    hits.length > 0 && `hit at ${listed(hits)}`,
    misses.length > 0 && `missed at ${listed(misses)}`,
  ].filter((deed) => deed !== false);
  return deeds.length > 0 ? `${who} ${listed(deeds)}.` : "";
}

export function tell(card: HTMLElement, { state, view }: Battle): void {
  const [yours, theirs] = [turnOf("You", view.enemy), turnOf("The computer", view.own)];
  const shots = (at: "own" | "enemy"): string => counted(state[at].shots.length, "shot");
  if (view.winner === "person")
    say(card, "yes", "You win", `You sank the fleet in ${shots("enemy")}.`);
  else if (view.winner)
    say(card, "no", "The computer wins", `It sank your fleet in ${shots("own")}.`);
  else if (!yours) say(card, "", "Fire at the enemy", OPENINGS[state.rules]);
  else say(card, "", view.turn === "person" ? "Your turn" : "The computer’s turn", yours, theirs);
}
