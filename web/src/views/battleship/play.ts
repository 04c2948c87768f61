// Playing the computer.

import { button, field, select } from "../../shell/controls";
import { h } from "../../shell/dom";
import type { Shot } from "../../shell/engine";
import { notify, report } from "../../shell/notices";
import { drawnShips } from "./drawing";
import {
  computersShot,
  type Game,
  newGame,
  phaseOf,
  randomShips,
  savedGame,
  saveGame,
  type Standing,
  standingOf,
  STRENGTHS,
  withShot,
} from "./game";
import { RULES, type Rules } from "./rules";
import { counted, say, statusCard } from "./sea/work";
import { WatersView } from "./waters";

/** Long enough to follow the computer's shots one by one. */
const PAUSE_MS = 550;

const OPENINGS: Record<Rules, string> = {
  russian: "Ships never touch, and a hit fires again.",
  hasbro: "Ships may touch, and each turn is one shot.",
};

function pause(): Promise<void> {
  const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
  return new Promise((resolve) => setTimeout(resolve, isStill ? 0 : PAUSE_MS));
}

function told(who: string, shot: Shot | undefined): string {
  if (!shot) return "";
  if (shot.sunk) return `${who} sank a ship of ${shot.sunk.length} at ${shot.cell}.`;
  return `${who} ${shot.hit ? "hit" : "missed"} at ${shot.cell}.`;
}

function tell(card: HTMLElement, standing: Standing): void {
  const { game, own, enemy } = standing;
  const phase = phaseOf(standing);
  const latest = `${told("You", enemy.shots.at(-1))} ${told("The computer", own.shots.at(-1))}`;
  if (phase === "won")
    say(card, "yes", "You win", `You sank the fleet in ${counted(enemy.shots.length, "shot")}.`);
  else if (phase === "lost")
    say(
      card,
      "no",
      "The computer wins",
      `It sank your fleet in ${counted(own.shots.length, "shot")}.`,
    );
  else if (enemy.shots.length === 0)
    say(card, "", "Fire at the enemy to begin", OPENINGS[game.rules]);
  else say(card, "", phase === "yours" ? "Your turn" : "The computer’s turn", latest);
}

export async function mountPlay(root: HTMLElement, signal: AbortSignal): Promise<void> {
  let standing = (await savedGame()) ?? (await standingOf(await newGame("russian", "medium")));
  let queue = Promise.resolve();

  const status = statusCard();
  const enemy = new WatersView("Enemy waters", fire);
  const own = new WatersView("Your fleet");
  const rules = select(RULES);
  const strength = select(STRENGTHS);
  const shuffle = button("Shuffle my fleet", () => place(() => randomShips(standing.game.rules)));
  const useDrawing = button("Use my drawing", () => place(drawnShips));
  const setup = h(
    "div",
    { class: "setup" },
    h("div", { class: "row" }, field("Rules", rules), field("Computer", strength)),
    h("div", { class: "row even" }, shuffle, useDrawing),
  );
  const resume = button("Let the computer fire", () => act(async () => {}), { hidden: true });
  const again = button("New game", async () => {
    await restart(standing.game.rules);
    enemy.element.querySelector<HTMLElement>('[tabindex="0"]')!.focus();
  });

  function draw(): void {
    const { game } = standing;
    const phase = phaseOf(standing);
    const isOver = phase === "won" || phase === "lost";
    enemy.draw(standing.enemy, game.rules, isOver ? game.enemy.ships : []);
    own.draw(standing.own, game.rules, game.own.ships);
    tell(status, standing);
    rules.value = game.rules;
    strength.value = game.strength;
    useDrawing.hidden = game.rules !== "russian";
    setup.hidden = game.enemy.shots.length > 0;
    again.hidden = !setup.hidden;
    again.classList.toggle("primary", isOver);
  }

  async function show(game: Game): Promise<void> {
    standing = await standingOf(game);
    saveGame(game);
    draw();
  }

  /** Changes go one at a time, and after each the computer takes any turn that is due. */
  function act(change: () => Promise<void>): Promise<void> {
    const step = async (): Promise<void> => {
      if (signal.aborted) return;
      resume.hidden = true;
      await change();
      while (phaseOf(standing) === "theirs") {
        const [cell] = await Promise.all([computersShot(standing.game), pause()]);
        if (signal.aborted) return;
        await show(withShot(standing.game, "own", cell));
      }
    };
    const recover = (error: unknown): void => {
      resume.hidden = phaseOf(standing) !== "theirs";
      report(error);
    };
    return (queue = queue.then(step).catch(recover));
  }

  function fire(cell: string): void {
    // A tap is for the board that the player saw, so one that has been overtaken is dropped.
    const seen = standing.game.enemy;
    if (phaseOf(standing) !== "yours") return;
    void act(async () => {
      if (standing.game.enemy === seen) await show(withShot(standing.game, "enemy", cell));
    });
  }

  function place(choose: () => Promise<string[] | undefined>): Promise<void> {
    return act(async () => {
      const ships = await choose();
      if (!ships) notify("There is no accepted fleet under “Draw a fleet” yet.");
      else if (!setup.hidden) await show({ ...standing.game, own: { ships, shots: [] } });
    });
  }

  function restart(chosen: Rules): Promise<void> {
    return act(async () => show(await newGame(chosen, standing.game.strength)));
  }

  rules.addEventListener("change", () => void restart(rules.value as Rules));
  strength.addEventListener("change", () => {
    const chosen = strength.value;
    void act(() => show({ ...standing.game, strength: chosen }));
  });
  const controls = h("div", { class: "controls" }, setup, resume, again);
  root.append(h("div", { class: "duel" }, status, enemy.element, controls, own.element));
  await act(() => show(standing.game));
}
