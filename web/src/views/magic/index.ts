import { tabs } from "../../shell/controls";
import type { Route } from "../../shell/route";
import { mountAll } from "./all";
import { mountBuild } from "./build";
import { mountCount } from "./count";
import { mountDems } from "./dems";
import { mountPlay } from "./play";
import "./magic.css";

type Mount = (root: HTMLElement, route: Route, signal: AbortSignal) => void | Promise<void>;

const PARTS: [part: string, label: string, mount: Mount][] = [
  ["play", "Play", mountPlay],
  ["all", "All 4×4", mountAll],
  ["build", "Build", mountBuild],
  ["dems", "DEMS", mountDems],
  ["count", "Count 5×5", mountCount],
];

export async function mount(root: HTMLElement, route: Route, signal: AbortSignal): Promise<void> {
  const [current, , mountPart] = PARTS.find(([part]) => part === route.part) ?? PARTS[0]!;
  const links = PARTS.map(([part, label]) => [part, label] as const);
  root.classList.add(`part-${current}`);
  root.append(tabs("magic", links, current));
  await mountPart(root, route, signal);
}
