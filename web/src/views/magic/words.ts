// How the views of magic squares speak.

import { h } from "../../shell/dom";

export function grouped(count: number | bigint): string {
  return count.toLocaleString("en");
}

/** A message that screen readers announce. */
export class Verdict {
  readonly element = h("p", { class: "card verdict", role: "status" });

  say(text: string, tone: "yes" | "no" | "" = ""): void {
    if (this.element.textContent !== text) this.element.textContent = text;
    this.element.className = `card verdict ${tone}`;
  }
}

export interface Checked {
  status: string;
  reason?: string | null;
  classes?: readonly string[] | null;
  dudeney?: number | null;
}

const GROUPS = ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];

export function described({ status, reason, classes, dudeney }: Checked): string {
  if (status !== "valid") return `Not magic: ${reason}.`;
  const traits = [...(classes ?? []), ...(dudeney ? [`Dudeney group ${GROUPS[dudeney - 1]}`] : [])];
  return traits.length > 0 ? `Magic: ${traits.join(", ")}.` : "Magic.";
}
