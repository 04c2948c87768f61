// Saved games. Each has a key of its own, so a damaged one costs no other.

import { notify } from "./notices";

const VERSION = 1;

function read(key: string): string | null {
  try {
    return localStorage.getItem(`kletka:${key}`);
  } catch {
    return null;
  }
}

function write(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(`kletka:${key}`);
    else localStorage.setItem(`kletka:${key}`, text);
    return true;
  } catch {
    return false;
  }
}

function parsed(text: string | null): { version?: unknown; data?: unknown } {
  try {
    return Object(JSON.parse(text ?? "null")) as object;
  } catch {
    return {};
  }
}

/** What a later version has saved is left as it is, and this version saves beside it. */
function placeOf(key: string): string {
  const { version } = parsed(read(key));
  return typeof version === "number" && version > VERSION ? `${key}:v${VERSION}` : key;
}

let hasWarned = false;

export function save(key: string, data: unknown): void {
  if (write(placeOf(key), JSON.stringify({ version: VERSION, data })) || hasWarned) return;
  hasWarned = true;
  notify("This browser won't let the page save, so a reload will lose your game.");
}

export function load<T>(key: string, isSound: (data: unknown) => data is T): T | undefined {
  const place = placeOf(key);
  const text = read(place);
  if (text === null) {
    if (place !== key)
      notify(
        "A game saved by a later version of Kletka can't be opened here. It is left as it is.",
      );
    return undefined;
  }
  const { version, data } = parsed(text);
  try {
    if (version === VERSION && isSound(data)) return data;
  } catch {
    // Told below, like any other damage.
  }
  setAside(key);
  return undefined;
}

/** Tells of a save that can't be used, and keeps it under another key. */
export function setAside(key: string): void {
  const place = placeOf(key);
  const text = read(place);
  // It goes first, so that a full store has room for the copy.
  write(place, null);
  write(`${key}:unread`, text);
  notify("A saved game was damaged, so it has been set aside.");
}
