// Counts the magic squares of order 5.

import { button } from "../../shell/controls";
import { h } from "../../shell/dom";
import { cancel, magic } from "../../shell/engine";
import { grouped } from "./words";

/** The search is run in this many parts, one after another, so that the total can be watched. */
const SHARDS = 500;

/** These outlast the view, so a look at another costs none of the count. */
let [done, found, seconds] = [0, 0n, 0];

export function mountCount(root: HTMLElement): void {
  const total = h("b", {}, "0");
  const bar = h("progress", { max: SHARDS, value: 0, "aria-label": "Search done" });
  const pace = h("p", { class: "soft" }, "Not begun");
  const status = h("p", { role: "status" });
  let isRunning = false;

  const showProgress = (): void => {
    bar.value = done;
    total.textContent = grouped(found);
    pace.textContent = `${Math.floor((100 * done) / SHARDS)}% searched in ${seconds.toFixed(1)} s`;
  };
  const showRest = (): void => {
    const isDone = done === SHARDS;
    action.textContent = isDone ? "Count again" : "Go on";
    status.textContent = isDone
      ? `There are ${grouped(found)} magic squares of order 5.`
      : `Stopped early, with ${grouped(found)} found so far.`;
  };
  const count = async (): Promise<void> => {
    if (done === SHARDS) [done, found, seconds] = [0, 0n, 0];
    showProgress();
    while (done < SHARDS) {
      const began = performance.now();
      const part = await magic.count(5, { unique: true, shard: [done + 1, SHARDS] });
      if (part.count === undefined || !part.complete) throw new Error("The count was cut short.");
      found += part.count;
      seconds += (performance.now() - began) / 1000;
      done++;
      showProgress();
    }
  };
  const toggle = async (): Promise<void> => {
    if (isRunning) return cancel();
    isRunning = true;
    action.textContent = "Cancel";
    status.textContent = "Counting…";
    try {
      await count();
    } finally {
      isRunning = false;
      showRest();
    }
  };
  const action = button("Count them", toggle, { class: "primary" });
  if (done > 0) {
    showProgress();
    showRest();
  }
  root.append(
    h(
      "div",
      { class: "card stack lone" },
      h("h2", {}, "How many magic squares of order 5?"),
      h("p", {}, "They are counted here, on your device. Rotations and reflections count once."),
      h("p", { class: "total large" }, total),
      bar,
      pace,
      action,
      status,
    ),
  );
}
