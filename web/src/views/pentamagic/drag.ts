// Dragging, by mouse, pen or finger.

import { h } from "../../shell/dom";
import type { Tile } from "../../shell/engine";
import { drawPiece } from "./drawing";
import { SIDE } from "./game";

/** A press that moves less than this is a tap. */
const SLACK_PIXELS = 6;

export interface Grip {
  piece: number;
  tile: number;
}

interface Dragged {
  /** The board's cells. */
  cells: readonly HTMLElement[];
  /** A piece's tiles, counted from its own corner. */
  tiles: (piece: number) => Tile[];
  onLift: (grip: Grip) => void;
  /** Off the board, the cell is -1. */
  onMove: (grip: Grip, cell: number) => void;
  /** With no cell if the drag was broken off. */
  onDrop: (grip: Grip, cell?: number) => void;
}

/** Whatever in `area` has `data-piece` can be dragged, by its `data-tile` or else its first. */
export function allowDragging(area: HTMLElement, dragged: Dragged, signal: AbortSignal): void {
  let press: { grip: Grip; start: PointerEvent; ghost?: HTMLElement } | undefined;

  const measure = (event: PointerEvent): [cell: number, size: number] => {
    const first = dragged.cells[0]!.getBoundingClientRect();
    const size = (dragged.cells.at(-1)!.getBoundingClientRect().right - first.left) / SIDE;
    const row = Math.floor((event.clientY - first.top) / size);
    const column = Math.floor((event.clientX - first.left) / size);
    const isOnBoard = [row, column].every((at) => at >= 0 && at < SIDE);
    return [isOnBoard ? row * SIDE + column : -1, size];
  };
  const down = (start: PointerEvent): void => {
    const target = start.target as HTMLElement;
    const piece = target.closest<HTMLElement>("[data-piece]")?.dataset.piece;
    if (piece === undefined || start.button !== 0 || press?.ghost) return;
    press = { grip: { piece: Number(piece), tile: Number(target.dataset.tile ?? 0) }, start };
  };
  const move = (event: PointerEvent): void => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { grip, start } = press;
    if (!press.ghost) {
      const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
      if (distance < SLACK_PIXELS) return;
      // This also keeps the release from being a click on the piece.
      area.setPointerCapture(event.pointerId);
      press.ghost = area.appendChild(h("div", { class: "ghost", "aria-hidden": true }));
      dragged.onLift(grip);
    }
    const [cell, size] = measure(event);
    const tiles = dragged.tiles(grip.piece);
    const { row, column } = tiles[grip.tile]!;
    press.ghost.replaceChildren(drawPiece(grip.piece, tiles));
    press.ghost.style.setProperty("--tile", `${size}px`);
    press.ghost.style.translate = `${event.clientX - (column + 0.5) * size}px ${event.clientY - (row + 0.5) * size}px`;
    dragged.onMove(grip, cell);
  };
  const up = (event: PointerEvent): void => {
    if (press?.start.pointerId !== event.pointerId) return;
    const { grip, ghost } = press;
    press = undefined;
    ghost?.remove();
    if (ghost) dragged.onDrop(grip, event.type === "pointerup" ? measure(event)[0] : undefined);
  };
  area.addEventListener("pointerdown", down);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", up, { signal });
  addEventListener("pointercancel", up, { signal });
}
