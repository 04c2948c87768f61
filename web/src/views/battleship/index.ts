import { tabs } from "../../shell/controls";
import type { Route } from "../../shell/route";
import { mountDrawing } from "./fleet";
import { mountOdds } from "./odds";
import { mountPlay } from "./play";
import "./style.css";

const PARTS = [
  ["play", "Play"],
  ["fleet", "Draw a fleet"],
  ["odds", "Best shot"],
] as const;
const MOUNTS = { play: mountPlay, fleet: mountDrawing, odds: mountOdds };

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  const part = PARTS.find(([name]) => name === route.part)?.[0] ?? "play";
  root.append(tabs("battleship", PARTS, part));
  await MOUNTS[part](root, route, signal);
  // A place is one part's request to another, which a reload must not repeat.
  if (route.place && !signal.aborted) history.replaceState(null, "", `#battleship/${part}`);
}
