// What the card says of a position's odds.

import type { PaperView } from "../../../shell/engine";
import { cellNamed, nameOf } from "../sea/cells";
import { say } from "../sea/work";
import { percent } from "./heat";
import { isInOrder, markIn, type Position } from "./position";

const OPENING = "Playing on paper? Pick the answer that you got, then tap where you fired.";

function advice(correction: PaperView["correction"]): string {
  if (!correction) return "Mark the rest of the board, or look for mistakes.";
  const [cell, { answer }] = markIn(correction[0]);
  const instead = correction[1] && markIn(correction[1])[1].answer;
  const marking = instead === answer ? "without its length" : `with it marked ${instead}`;
  const cure = instead ? marking : "without it";
  return `Mark the rest, or check ${nameOf(cell)}: a fleet would fit ${cure}.`;
}

export function tell(card: HTMLElement, position: Position, odds: PaperView): void {
  const { fleets, best, chances, correction, ordered } = odds;
  if (fleets === null) return say(card, "no", "No fleet fits these marks", advice(correction));
  const count = `${BigInt(fleets).toLocaleString("en")} ${fleets === "1" ? "fleet fits" : "fleets fit"}`;
  const note = isInOrder(position) && !ordered ? ", though not in this order" : "";
  const title = best && `Best shot: ${best}, ${percent(chances[cellNamed(best)]!, 1)}%`;
  const words = position.shots.length > 0 ? `${count}${note}.` : OPENING;
  say(card, title ? "" : "yes", title ?? "Every ship is sunk", words);
}
