// Addresses: `#view/part`, and for a shared puzzle `#view/part?v=1&p=PUZZLE`.

import { notify } from "./notices";

const VERSION = 1;

export interface Route {
  view: string;
  part: string;
  /** The puzzle of a share link. It is a stranger's text until the engine has read it. */
  shared?: string;
}

export interface View {
  /** `signal` is aborted when the player leaves. */
  mount(root: HTMLElement, route: Route, signal: AbortSignal): void | Promise<void>;
}

export function currentRoute(): Route {
  const [path = "", query] = location.hash.slice(1).split("?");
  const [view = "", part = ""] = path.split("/");
  if (query === undefined) return { view, part };
  // A reload should bring back the game in progress, not start the link afresh.
  history.replaceState(null, "", `#${path}`);
  const fields = new URLSearchParams(query);
  const shared = fields.get("p");
  const version = Number(fields.get("v"));
  if (version === VERSION && shared) return { view, part, shared };
  notify(
    version > VERSION
      ? "This link is from a later version of Kletka, and can't be opened here."
      : "This link is damaged.",
  );
  return { view, part };
}

/** Puts a link to a puzzle on the clipboard, or failing that shows it. */
export async function share(path: string, puzzle: string): Promise<void> {
  const link = `${location.href.split("#")[0]}#${path}?${new URLSearchParams({ v: String(VERSION), p: puzzle })}`;
  try {
    await navigator.clipboard.writeText(link);
    notify("The link is copied.");
  } catch {
    prompt("Copy this link:", link);
  }
}
