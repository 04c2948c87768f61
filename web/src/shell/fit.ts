// A board and its keys, both in sight on any screen and either way up.

import "./fit.css";

import { type Child, h } from "./dom";

/** Below this a board is of no use, so the page scrolls instead. */
const LEAST_WIDTH = 200;
const MARGIN = 6;

export interface Parts {
  /** Such as a title and a clock. */
  head?: Child;
  /** It must fill the width that it is given. Its height may follow from that in any way. */
  board: HTMLElement;
  /** All that must be in sight with the board. If its height changes, so may the board's size. */
  keys: Child;
  /** The rest, which may need scrolling to. */
  more?: Child;
  /** On a phone held upright the keys end at the foot of the screen, so those stay put that are
   * under a message which comes and goes. */
  isFooted?: boolean;
}

export function boardAndKeys(parts: Parts, signal: AbortSignal): HTMLElement {
  const { head, board, keys, more, isFooted } = parts;
  const frame = h("div", { class: "fit-frame" }, board);
  const stage = h("div", { class: "fit-board" }, frame);
  const near = h("div", { class: "fit-keys stack" }, keys);
  const element = h(
    "div",
    { class: isFooted ? "fit footed" : "fit" },
    head && h("div", { class: "fit-head" }, head),
    stage,
    near,
    more && h("div", { class: "fit-more stack" }, more),
  );
  // Its height is the screen's with the browser's own bars showing, so scrolling resizes nothing.
  const gauge = element.appendChild(h("div", { class: "fit-gauge" }));

  const fit = (): void => {
    if (!element.isConnected) return;
    element.style.setProperty("--above", `${element.getBoundingClientRect().top + scrollY}px`);
    // What is above the board ends where the board begins, and only keys under it move with it.
    const { top, bottom, right } = stage.getBoundingClientRect();
    const keysBox = near.getBoundingClientRect();
    const below = keysBox.left < right ? keysBox.bottom - bottom : 0;
    const scrolled = getComputedStyle(stage).position === "fixed" ? 0 : scrollY;
    const room = gauge.offsetHeight - (top + scrolled) - below - MARGIN;
    const fits = (width: number): boolean => {
      frame.style.width = `${width}px`;
      return frame.offsetHeight <= room;
    };
    let [low, high] = [Math.min(LEAST_WIDTH, stage.clientWidth), stage.clientWidth];
    // Measuring may shorten the page, which would scroll it.
    stage.style.minHeight = `${bottom - top}px`;
    if (fits(high)) low = high;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (fits(middle)) low = middle;
      else high = middle;
    }
    frame.style.width = `${low}px`;
    stage.style.minHeight = frame.offsetHeight > room ? `${frame.offsetHeight}px` : "";
  };

  let frameRequest = 0;
  const observer = new ResizeObserver(() => {
    cancelAnimationFrame(frameRequest);
    frameRequest = requestAnimationFrame(fit);
  });
  for (const part of [frame, near, gauge, document.body]) observer.observe(part);
  signal.addEventListener("abort", () => observer.disconnect());
  // By then the view has put it on the page, and nothing has been painted yet.
  queueMicrotask(fit);
  return element;
}
