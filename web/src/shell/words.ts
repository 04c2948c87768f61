// Words for players.

/** What the engine says to programmers, and what a player is told instead. */
const RESAID: [RegExp, string][] = [
  [/<(?:argument|bytes)>(?::(\d+))?: /g, "line $1: "],
  [/^(?:index \d+[,:] )?(?:line 1?: )?/, ""],
  [/^line (\d+): /, "on line $1: "],
  [/^overflow: .*/s, "the numbers would grow too large"],
  [/^(?:no puzzle found|no puzzle, or none in this shard).*/s, "there is no puzzle in this"],
  [/^a string is the puzzle itself.*/s, "this is the name of a file, not a puzzle"],
  [
    /^a second puzzle, where one is expected.*|(: )a second puzzle, where.*/s,
    "$1there is more than one puzzle",
  ],
  // Advice on an option is of no use where there are no options.
  [/; [^;\n]*(?:--[a-z]|`\w+[:=]|\w\(\))[^;\n]*/g, ""],
];

/** The first line becomes a sentence. Any others quote the text at fault, and stay as they are. */
export function inPlainWords(message: string): string {
  const resaid = RESAID.reduce((text, [from, to]) => text.replace(from, to), message);
  const [first = "", ...quoted] = resaid.split("\n");
  const ending = /[.!?]$/.test(first) ? "" : ".";
  return [first.charAt(0).toUpperCase() + first.slice(1) + ending, ...quoted].join("\n");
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
