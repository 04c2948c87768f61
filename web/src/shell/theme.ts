import { load, onStored, save } from "./storage";

/** The system's theme holds until the player picks one. */
export function offerThemes(toggle: HTMLElement): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = (): boolean =>
    load("theme", (data): data is boolean => typeof data === "boolean") ?? system.matches;
  const apply = (): void => {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    toggle.ariaPressed = String(isDark());
  };
  system.addEventListener("change", apply);
  onStored(apply);
  toggle.addEventListener("click", () => {
    save("theme", !isDark());
    apply();
  });
  apply();
}
