// The two sets of rules, as the player meets them.

import { select } from "../../shell/controls";
import { battleship, type RulesName as Rules } from "../../shell/engine";

export type { Rules };

export const RULES: Record<Rules, string> = { russian: "Russian", hasbro: "Hasbro" };

/** The sources of patterns for the name of a cell, and of a ship. */
export const CELL = "[A-J](?:10|[1-9])";
export const SHIP = new RegExp(`^${CELL}(-${CELL})?$`);

export function isRules(data: unknown): data is Rules {
  return typeof data === "string" && Object.hasOwn(RULES, data);
}

export function rulesChooser(): HTMLSelectElement {
  const chooser = select(Object.entries(RULES).map(([rules, name]) => [rules, `${name} rules`]));
  chooser.ariaLabel = "Rules";
  return chooser;
}

/** Every fleet is as likely. */
export async function randomFleet(rules: Rules): Promise<{ line: string; ships: string[] }> {
  // With no memory for tables it places ships until they fit, which is far quicker for one fleet.
  const [fleet] = await battleship.generate(1, { rules, memory: 1 });
  return { line: fleet!.puzzle, ships: fleet!.ships };
}
