// Whether a link's puzzle takes the place of the saved game.

import { button } from "./controls";
import { h } from "./dom";
import { Cancelled } from "./notices";

export interface Stake {
  /** The puzzle as the engine writes it. */
  puzzle: string;
  /** The player has made a move, and has not finished. */
  isUnderWay: boolean;
}

/** A link to the saved game's own puzzle resumes it. If the player leaves, this is `Cancelled`. */
export async function isToReplace(saved: Stake | undefined, linked: string): Promise<boolean> {
  if (saved?.puzzle === linked) return false;
  return !saved?.isUnderWay || askToReplace();
}

function askToReplace(): Promise<boolean> {
  const title = "Open the shared puzzle?";
  const dialog: HTMLDialogElement = h(
    "dialog",
    { "aria-label": title },
    h(
      "div",
      { class: "stack" },
      h("h2", {}, title),
      h("p", {}, "It would take the place of your unfinished game."),
      h(
        "div",
        { class: "row" },
        button("Keep my game", () => dialog.close(), { autofocus: true }),
        button("Open the puzzle", () => dialog.close("open")),
      ),
    ),
  );
  // The next view clears `main`, and the dialog with it.
  document.querySelector("main")!.append(dialog);
  dialog.showModal();
  return new Promise((resolve, reject) => {
    addEventListener("hashchange", () => reject(new Cancelled()), { once: true });
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "open");
    });
  });
}
