// Words for players.

/** What the engine says to programmers, and what a player is told instead. */
const RESAID: [RegExp, string][] = [
  [/^(?:<argument>: |<bytes>: |line 1: )/, ""],
  [/^line (\d+): /, "on line $1: "],
  [/^overflow: .*/, "the numbers would grow too large"],
  [/^multiply=(\S+)/, "multiplying by $1"],
  [/^swap-pairs /, "swapping pairs of lines "],
  [/^the \w+ method /, "this method "],
  [/^none exists: /, ""],
  [/^no puzzle(?: found|, or none in this shard)\n?/, "there is no puzzle in this; "],
  [/^a string is the puzzle itself.*/, "this is the name of a file, not a puzzle"],
  [/a second puzzle, where one .*/, "there is more than one puzzle"],
  [/this is not UTF-8, so name its encoding.*/, "save the file as UTF-8, and try again"],
  [/^the font has no (\S+) \(U\+\w+\).*/, "the PDF's font has no $1, so it can't be printed"],
  // Advice on an option is of no use where there are no options.
  [/; [^;\n]*--[a-z][^;\n]*|; $/g, ""],
  [/`([^`\n]*)`/g, "“$1”"],
];

/** The first line becomes a sentence. Any others quote the text at fault, and stay as they are. */
export function inPlainWords(message: string): string {
  const resaid = RESAID.reduce((text, [from, to]) => text.replace(from, to), message);
  const [first = "", ...quoted] = resaid.split("\n");
  const ending = /[.!?]$/.test(first) ? "" : ".";
  // A cell such as r1c2 keeps its small letter.
  const sentence = first.replace(/^[a-z](?!\d)/, (letter) => letter.toUpperCase());
  return [sentence + ending, ...quoted].join("\n");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** As a clock shows it, such as `1:05`. */
export function timeText(seconds: number): string {
  const whole = Math.floor(seconds);
  const two = (number: number): string => String(number).padStart(2, "0");
  const minutes = Math.floor(whole / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${lead}:${two(whole % 60)}`;
}
