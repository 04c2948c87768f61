// Shows a square of any order: all of it if it fits, or else a part that can be moved.

import { field } from "../../shell/controls";
import { h } from "../../shell/dom";
import type { MagicView } from "../../shell/engine";
import { Board, sumWidth } from "./board";
import { grouped } from "./words";

const DIGIT_PIXELS = 9;
const MOST_SPAN = 16;

export class Pane {
  private readonly stage = h("div");
  private readonly note = h("p", { class: "soft" });
  private readonly top = h("input", { type: "range", min: 1, value: 1 });
  private readonly left = h("input", { type: "range", min: 1, value: 1 });
  private readonly sliders = h(
    "div",
    { class: "row sliders", hidden: true, oninput: () => this.draw() },
    field("First row", this.top),
    field("First column", this.left),
    this.note,
  );
  readonly element = h("div", { class: "stack" }, this.stage, this.sliders);
  private span = 0;
  private shown?: [view: MagicView, target: number];

  constructor(signal: AbortSignal) {
    const observer = new ResizeObserver(() => requestAnimationFrame(() => this.draw(false)));
    observer.observe(this.element);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  show(view: MagicView, target: number): void {
    this.shown = [view, target];
    this.draw();
  }

  private draw(isChanged = true): void {
    if (!this.shown) return;
    const [view, target] = this.shown;
    // The first square is drawn before it is on the page.
    const width = this.element.clientWidth || innerWidth;
    const room = Math.floor(width / (sumWidth(view) * DIGIT_PIXELS)) - 1;
    const span = Math.min(view.order, MOST_SPAN, Math.max(3, room));
    if (span === this.span && !isChanged) return;
    this.span = span;
    this.top.max = this.left.max = String(view.order - span + 1);
    const [top, left] = [this.top.valueAsNumber, this.left.valueAsNumber];
    const board = new Board(span, "The square");
    board.show(view, target, top - 1, left - 1);
    this.stage.replaceChildren(board.element);
    this.sliders.hidden = span === view.order;
    const range = (first: number): string => `${grouped(first)} to ${grouped(first + span - 1)}`;
    this.note.textContent = `Showing rows ${range(top)} and columns ${range(left)} of ${grouped(view.order)}. The sums are of whole lines.`;
  }
}
