// Draws what is written on the grid: digits, pencil marks, and a step's marks and chains.

import { svg } from "../../shell/dom";
import type { SudokuView } from "../../shell/engine";
import { type DigitSet, digitsIn, digitsUpTo, sign } from "./game";
import { cellAt, type Placed, type Step } from "./steps";

/** The side of a cell in the drawing. */
export const UNIT = 100;

type Point = [x: number, y: number];

/** What a hint, an explanation or a warning picks out. */
export interface Highlight {
  area?: number[];
  pattern?: number[];
  wrong?: number[];
  placed?: number[];
  step?: Step;
  /** Two solutions. */
  rivals?: [number[], number[]];
}

export interface Figure extends Highlight {
  view: SudokuView;
  /** Givens and entries. */
  digits: number[];
  marks: DigitSet[];
}

/** Where pencil marks go in a cell. They keep clear of a cage's outline and total. */
class Keypad {
  readonly size: number;
  private readonly side: number;
  private readonly columns: number;
  private readonly corner: Point;
  private readonly pitch: Point;

  constructor({ side, kinds }: SudokuView) {
    const isCaged = kinds.includes("killer");
    this.side = side;
    this.columns = Math.ceil(Math.sqrt(side));
    this.corner = isCaged ? [14, 27] : [6, 6];
    const [width, height] = isCaged ? [72, 63] : [88, 88];
    this.pitch = [width / this.columns, height / Math.ceil(side / this.columns)];
    this.size = Math.min(27, ...this.pitch);
  }

  origin(cell: number): Point {
    return [(cell % this.side) * UNIT, Math.floor(cell / this.side) * UNIT];
  }

  at(cell: number, digit: number): Point {
    const [x, y] = this.origin(cell);
    return [
      x + this.corner[0] + (((digit - 1) % this.columns) + 0.5) * this.pitch[0],
      y + this.corner[1] + (Math.floor((digit - 1) / this.columns) + 0.5) * this.pitch[1],
    ];
  }
}

function text(words: string, [x, y]: Point, size: number, kind: string): SVGElement {
  return svg("text", { x, y: y + 0.36 * size, "font-size": size, class: kind }, words);
}

/** A bowed arrow, so that links along one line stay apart. It stops `gap` short of each end. */
function arrow(from: Point, to: Point, gap: number, isDashed: boolean): SVGElement[] {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy);
  if (length < 3 * gap) return [];
  const bow = Math.min(0.2, 55 / length);
  const bend: Point = [from[0] + dx / 2 + dy * bow, from[1] + dy / 2 - dx * bow];
  const inward = ([x, y]: Point, by: number, turn = 0): string => {
    const angle = Math.atan2(bend[1] - y, bend[0] - x) + turn;
    return `${x + by * Math.cos(angle)} ${y + by * Math.sin(angle)}`;
  };
  const line = `M${inward(from, gap)}Q${bend.join(" ")} ${inward(to, gap + 8)}`;
  const head = `M${inward(to, gap)}L${inward(to, gap + 14, 0.2)}L${inward(to, gap + 14, -0.2)}Z`;
  return [
    svg("path", { d: line, class: isDashed ? "link dashed" : "link" }),
    svg("path", { d: head, class: "head" }),
  ];
}

function drawStep(step: Step, keypad: Keypad, side: number): SVGElement[] {
  const radius = 0.6 * keypad.size;
  const at = (mark: Placed): Point => keypad.at(cellAt(mark, side), mark.digit);
  const badge = (mark: Placed, kind: string): SVGElement => {
    const [cx, cy] = at(mark);
    const reach = 0.7 * radius;
    return svg(
      "g",
      { class: `badge ${kind}` },
      svg("circle", { cx, cy, r: radius }),
      text(sign(mark.digit), [cx, cy], 0.92 * keypad.size, ""),
      kind === "removed" &&
        svg("path", { d: `M${cx - reach} ${cy + reach}L${cx + reach} ${cy - reach}` }),
    );
  };
  const chains = (step.chains ?? []).map((chain) => chain.links);
  return [
    ...chains.flatMap((links) =>
      links.flatMap((link) =>
        link.from.flatMap((from) => arrow(at(links[from - 1]!), at(link), radius, !link.holds)),
      ),
    ),
    ...chains.flat().map((link) => badge(link, link.holds ? "holds" : "fails")),
    ...step.remove.map((mark) => badge(mark, "removed")),
    ...step.place.map((mark) => badge(mark, "placed")),
  ];
}

/** The numbers of the rows and columns, for sentences that speak of r1c3. */
function axes(side: number): SVGElement[] {
  const size = 2.1 * side;
  return digitsUpTo(side).flatMap((number) => {
    const along = (number - 0.5) * UNIT;
    const out = -0.65 * size - 3;
    return [
      text(String(number), [along, out], size, "axis"),
      text(String(number), [out, along], size, "axis"),
    ];
  });
}

/** Pencil marks of the digit `chosen` stand out. */
export function draw(
  { view, digits, marks, step, rivals, wrong }: Figure,
  chosen: number,
): SVGElement[] {
  const keypad = new Keypad(view);
  const cells = digits.flatMap((digit, cell) => {
    const [x, y] = keypad.origin(cell);
    if (rivals && rivals[0][cell] !== rivals[1][cell]) {
      return [
        text(sign(rivals[0][cell]!), [x + 30, y + 36], 40, "entry"),
        svg("path", { d: `M${x + 30} ${y + 78}L${x + 70} ${y + 22}`, class: "slash" }),
        text(sign(rivals[1][cell]!), [x + 70, y + 66], 40, "rival"),
      ];
    }
    if (!digit) {
      const mark = (it: number): SVGElement =>
        text(
          sign(it),
          keypad.at(cell, it),
          keypad.size * 0.92,
          it === chosen ? "mark same" : "mark",
        );
      return digitsIn(marks[cell]!).map(mark);
    }
    const isFaulty = view.clashes.includes(cell) || wrong?.includes(cell);
    const kind = `${view.givens[cell] ? "given" : "entry"}${isFaulty ? " faulty" : ""}`;
    const written = text(sign(digit), [x + 50, y + 51], 58, kind);
    // The line says what the colour does, to those who can't see the colour.
    return isFaulty
      ? [written, svg("path", { d: `M${x + 34} ${y + 82}h32`, class: "fault" })]
      : [written];
  });
  return [
    ...cells,
    ...(step ? drawStep(step, keypad, view.side) : []),
    ...(step || wrong ? axes(view.side) : []),
  ];
}
