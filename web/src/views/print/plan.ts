// What the player has asked to print, and the book's options for it.

import type { book } from "kletka";

export type Choices = readonly (readonly [value: string, label: string])[];

interface Offer {
  label: string;
  section: book.Section;
  hasLevels: boolean;
}

export const OFFERS: Record<string, Offer> = {
  sudoku: { label: "Sudoku", section: { kind: "sudoku" }, hasLevels: true },
  small: { label: "Sudoku 6×6", section: { kind: "sudoku", size: 6 }, hasLevels: true },
  diagonal: {
    label: "Diagonal Sudoku",
    section: { kind: "sudoku", variant: "diagonal" },
    hasLevels: true,
  },
  jigsaw: {
    label: "Jigsaw Sudoku",
    section: { kind: "sudoku", variant: "jigsaw" },
    hasLevels: true,
  },
  windoku: { label: "Windoku", section: { kind: "sudoku", variant: "windoku" }, hasLevels: true },
  killer: {
    label: "Killer Sudoku",
    section: { kind: "sudoku", variant: "killer" },
    hasLevels: true,
  },
  magic4: { label: "Magic square 4×4", section: { kind: "magic", order: 4 }, hasLevels: false },
  magic5: { label: "Magic square 5×5", section: { kind: "magic", order: 5 }, hasLevels: false },
  pentamagic: { label: "Pentamagic", section: { kind: "pentamagic" }, hasLevels: false },
  bimaru: { label: "Bimaru", section: { kind: "bimaru" }, hasLevels: true },
};

export const PUZZLES: Choices = Object.entries(OFFERS).map(([name, { label }]) => [name, label]);
export const LEVELS: Choices = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["diabolical", "Diabolical"],
];
export const FORMS: Choices = [
  ["worksheet", "Worksheet"],
  ["book", "Book"],
];
export const PAPERS: Choices = [
  ["a4", "A4"],
  ["a5", "A5"],
  ["letter", "US Letter"],
  ["6x9", "6 × 9 in"],
];
export const PER_PAGE: Choices = [
  ["", "Automatic"],
  ["1", "1"],
  ["2", "2"],
  ["4", "4"],
  ["6", "6"],
];
export const LANGUAGES: Choices = [
  ["en", "English"],
  ["ru", "Русский"],
];
export const MOST_IN_SECTION = 500;

export interface Part {
  puzzle: string;
  level: string;
  n: number;
}

export interface Plan {
  form: string;
  title: string;
  paper: string;
  perPage: string;
  language: string;
  largePrint: boolean;
  parts: Part[];
}

export function firstPlan(): Plan {
  const parts = [{ puzzle: "sudoku", level: "easy", n: 4 }];
  return {
    form: "worksheet",
    title: "",
    paper: "a4",
    perPage: "",
    language: "en",
    largePrint: false,
    parts,
  };
}

function isAmong(choices: Choices, chosen: unknown): boolean {
  return choices.some(([value]) => value === chosen);
}

export function isPlan(data: unknown): data is Plan {
  const plan = data as Partial<Plan> | null;
  const isPart = (part: Part | null): boolean =>
    isAmong(PUZZLES, part?.puzzle) && isAmong(LEVELS, part?.level) && typeof part?.n === "number";
  return (
    typeof plan?.title === "string" &&
    typeof plan.largePrint === "boolean" &&
    isAmong(FORMS, plan.form) &&
    isAmong(PAPERS, plan.paper) &&
    isAmong(PER_PAGE, plan.perPage) &&
    isAmong(LANGUAGES, plan.language) &&
    Array.isArray(plan.parts) &&
    plan.parts.length > 0 &&
    plan.parts.every(isPart)
  );
}

/** Some keyboards and systems write ё as two characters. */
function titleOf(plan: Plan): string {
  return plan.title.normalize().trim();
}

export function fileNameOf(plan: Plan): string {
  const words = titleOf(plan).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return `${words?.join(" ") ?? "Puzzles"}.pdf`;
}

export function optionsOf(plan: Plan): book.Options {
  return {
    worksheet: plan.form === "worksheet",
    title: titleOf(plan) || undefined,
    paper: plan.paper,
    perPage: (Number(plan.perPage) || undefined) as book.Options["perPage"],
    language: plan.language as book.Options["language"],
    largePrint: plan.largePrint,
    sections: plan.parts.map(({ puzzle, level, n }) => {
      const { section, hasLevels } = OFFERS[puzzle]!;
      return { ...section, n, level: hasLevels ? level : undefined };
    }),
  };
}
