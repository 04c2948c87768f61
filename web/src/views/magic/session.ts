// What the games of magic squares have in common: how they begin, and how they speak.

import { h } from "../../shell/dom";
import { screen } from "../../shell/engine";
import { Cancelled, notify } from "../../shell/notices";
import { isToReplace, type Stake } from "../../shell/replacing";
import { load, setAside } from "../../shell/storage";

interface Beginnings<T> {
  key: string;
  isSound: (data: unknown) => data is T;
  fromLink: (text: string) => T;
  /** Fails, and changes nothing, if the engine won't have the game. */
  open: (game: T) => Promise<void>;
  fresh: () => Promise<void>;
  /** For a view in which there is progress to lose. It fails just where `open` does. */
  stakeOf?: (game: T) => Promise<Stake>;
}

/** Opens the link's game, or else the saved one, or else a new one. */
export async function begin<T>(shared: string | undefined, ways: Beginnings<T>): Promise<void> {
  // An engine that fails to load must not be taken for a damaged game.
  await screen.magic("1");
  const attempt = async <R>(
    game: T | undefined,
    use?: (game: T) => Promise<R>,
  ): Promise<R | undefined> => {
    try {
      return ways.isSound(game) ? await use?.(game) : undefined;
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      return undefined;
    }
  };
  const opens = (game: T): Promise<boolean | undefined> =>
    attempt(game, () => ways.open(game).then(() => true));
  const saved = load(ways.key, ways.isSound);
  if (shared !== undefined) {
    const linked = ways.fromLink(shared);
    const offered = await attempt(linked, ways.stakeOf);
    if (!offered || (await isToReplace(await attempt(saved, ways.stakeOf), offered.puzzle))) {
      if (await opens(linked)) return;
      notify("This link is damaged: it holds no puzzle that can be opened here.");
    }
  }
  if (saved !== undefined) {
    if (await opens(saved)) return;
    setAside(ways.key);
  }
  await ways.fresh();
}

export function fieldsOf(data: unknown): Record<string, unknown> {
  return data instanceof Object ? (data as Record<string, unknown>) : {};
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

/** A message that screen readers announce. */
export class Verdict {
  readonly element = h("p", { class: "card verdict", role: "status" });

  say(text: string, tone: "yes" | "no" | "" = ""): void {
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.className = `card verdict ${tone}`;
  }
}

interface Checked {
  status: string;
  reason?: string | null;
  classes?: readonly string[] | null;
  dudeney?: number | null;
}

const GROUPS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];

export function described({ status, reason, classes, dudeney }: Checked): string {
  if (status !== "valid") return `Not magic: ${reason}.`;
  const traits = [...(classes ?? []), ...(dudeney ? [`Dudeney group ${GROUPS[dudeney - 1]}`] : [])];
  return traits.length > 0 ? `Magic: ${traits.join(", ")}.` : "Magic.";
}
