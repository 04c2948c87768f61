// Every saved game of every kind. Each has a key of its own, so to start one never touches another.

import { erase, isLater, keysUnder, load, read, save, setAside, unwrapped, write } from "./storage";

const VERSION = 2;
const STAGES = ["new", "begun", "finished"] as const;
/** Of each kind, this many games are kept that are not begun, or are finished. */
export const RECENT_KEPT = 3;

/** What the shelf shows of a game. */
export interface Summary {
  /** As a link holds it. Games with the same text are games of one puzzle. */
  puzzle: string;
  /** Such as "Killer · 6×6 · Hard". */
  title: string;
  /** Such as "12 of 51 cells". */
  progress: string;
  /** A game that is `begun` has work in it, and is kept until the player removes it. */
  stage: (typeof STAGES)[number];
}

export interface SavedGame {
  id: string;
  /** The address of its view, such as `magic/play`. */
  path: string;
  /** The name of its kind. */
  name: string;
  /** When it last changed, in milliseconds since 1970. */
  changed: number;
  summary: Summary;
  state: unknown;
}

const isText = (data: unknown): data is string => typeof data === "string";
const isNumber = (data: unknown): data is number => Number.isFinite(data);

function isSavedGame(data: unknown): data is SavedGame {
  const { path, name, changed, summary } = (data ?? {}) as Partial<SavedGame>;
  return (
    [path, name, summary?.puzzle, summary?.title, summary?.progress].every(isText) &&
    STAGES.includes(summary!.stage) &&
    isNumber(changed)
  );
}

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36);
}

/** A later version's game is left alone. */
export function isFromLater(id: string): boolean {
  return isLater(read(`game:${id}`), VERSION);
}

export function savedGame(id: string): SavedGame | undefined {
  const text = read(`game:${id}`);
  const { version, data } = unwrapped(text);
  if (version === VERSION && isSavedGame(data)) return { ...data, id };
  if (text !== null && !isFromLater(id)) setAside(`game:${id}`);
  return undefined;
}

export function gameIds(): string[] {
  return keysUnder("game:");
}

/** The latest first. */
export function savedGames(path?: string): SavedGame[] {
  return gameIds()
    .flatMap((id) => savedGame(id) ?? [])
    .filter((game) => path === undefined || game.path === path)
    .sort((one, other) => other.changed - one.changed);
}

/** Whether it reached the storage. */
export function putGame({ id, ...data }: SavedGame): boolean {
  return write(`game:${id}`, JSON.stringify({ version: VERSION, data }), `game:${newId()}`);
}

/** Returns what puts it back. */
export function removeGame(id: string): () => void {
  const entries = [`game:${id}`, `time:${id}`].map((key) => [key, read(key)] as const);
  for (const [key] of entries) erase(key);
  return (): void => {
    for (const [key, text] of entries) if (text !== null && read(key) === null) write(key, text);
  };
}

/** Drops the older games of a kind that hold no work. Those in `spared` count first, and stay. */
export function dropSpentGames(path: string, spared: readonly (string | undefined)[]): void {
  const spent = savedGames(path).filter(({ summary }) => summary.stage !== "begun");
  const others = spent.filter(({ id }) => !spared.includes(id));
  for (const { id } of others.slice(RECENT_KEPT - (spent.length - others.length))) removeGame(id);
}

/** The time is kept apart from the moves, so a clock can never write over them. */
export function secondsSpent(id: string): number {
  return load(`time:${id}`, isNumber) ?? 0;
}

export function keepSeconds(id: string, seconds: number): void {
  if (Math.floor(seconds) > secondsSpent(id) && read(`game:${id}`) !== null)
    save(`time:${id}`, Math.floor(seconds));
}

/** The game of a kind that this tab has open, or else the one last played in any tab. */
export function currentId(path: string): string | undefined {
  try {
    const own = sessionStorage.getItem(`kletka:current:${path}`);
    if (own !== null && read(`game:${own}`) !== null) return own;
  } catch {
    // Then all tabs share one.
  }
  return load(`current:${path}`, isText);
}

export function makeCurrent(path: string, id: string): void {
  save(`current:${path}`, id);
  try {
    sessionStorage.setItem(`kletka:current:${path}`, id);
  } catch {
    // Then all tabs share one.
  }
}
