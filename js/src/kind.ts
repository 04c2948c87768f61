// Runs a kind's verbs, and turns what they print into results and errors.

import { KletkaError, ReadError, Stopped } from "./errors.js";
import { checkTimeout, decode, encode } from "./json.js";
import { gather, native, type Output, printer, refusing, type Runner } from "./native.js";
import type { CheckResult, CountResult, Scoring, SolveResult, Source, Work } from "./types.js";

const EXIT_ERROR = 2;
const EXIT_STOPPED = 3;
const PLACE = new Set(["file", "line", "id"]);
const FILE_NAME =
  /^(?!https?:).{1,250}\.(txt|[ct]sv|jsonl?|xlsx?|gz|xml|sd[km]|ss|ipuz|opensudoku|dat|dzn|md)$/i;
const SAID: Record<string, string> = { none: "no solution", several: "several solutions" };

/** One line of the command's JSON. */
export interface Printed {
  status: string;
  reason?: string;
  line?: number;
  puzzle: string;
  solution: string;
  [field: string]: unknown;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** A record without the fields that say where it was read, or that have no value. */
export function result<T>(record: Printed, defaults: Partial<T> = {}): T {
  const fields: Record<string, unknown> = defaults;
  for (const name in record) {
    if (!PLACE.has(name) && record[name] !== null) fields[name] = record[name];
  }
  return fields as T;
}

/** For the verbs that return only puzzles, and so have no status to give. */
export function answered(record: Printed, found: unknown[] = []): Printed {
  if (record.status === "ok") return record;
  const reason = record.reason ?? SAID[record.status] ?? record.status;
  throw record.status === "stopped" ? new Stopped(reason, found) : new KletkaError(reason);
}

/** The other fields of a record whose status must be `ok`. */
export function made<T>(record: Printed, found: unknown[] = []): T {
  const fields = result<{ status?: string }>(answered(record, found));
  delete fields.status;
  return fields as T;
}

function unreadable(source: Source | undefined, reason: string, line?: number): ReadError {
  if (typeof source !== "string") return new ReadError(reason, { line });
  if (!FILE_NAME.test(source)) {
    return new ReadError(reason, { line, isOneLine: !source.trimEnd().includes("\n") });
  }
  const name = JSON.stringify(source);
  return new ReadError(`a string is the puzzle itself; read the file ${name}, and give its bytes`);
}

function recordsOf({ bytes, returned, messages }: Output<number>, source?: Source): Printed[] {
  const records = decoder
    .decode(bytes)
    .split("\n")
    .slice(0, -1)
    .map(decode<Printed>);
  const bad = records.find((record) => record.status === "error");
  if (bad) throw unreadable(source, bad.reason!, bad.line);
  if (returned === EXIT_ERROR) throw unreadable(source, messages.join("\n"));
  return records;
}

/** Arrays are written out, to be read as any reply is. */
function reply(answer: unknown): string {
  if (typeof answer !== "object" || answer === null) return String(answer ?? null);
  const isList = Symbol.iterator in answer;
  return isList ? `[${Array.from(answer as Iterable<unknown>, reply).join(", ")}]` : "";
}

export class Kind {
  /** `write` gives the line of a puzzle that came as arrays. */
  constructor(
    private readonly name: string,
    private readonly write: (rows: readonly unknown[]) => string,
  ) {}

  source(puzzle: unknown): Source {
    if (typeof puzzle === "string" || puzzle instanceof Uint8Array) return puzzle;
    if (!Array.isArray(puzzle)) {
      throw new ReadError(`expected a puzzle as text, bytes or arrays, not ${typeof puzzle}`);
    }
    const isLines =
      puzzle.length > 0 && puzzle.every((row) => typeof row === "string" && row.length > 2);
    return isLines ? puzzle.join("\n") : this.write(puzzle);
  }

  text(puzzle: unknown): string {
    const source = this.source(puzzle);
    return typeof source === "string" ? source : decoder.decode(source);
  }

  private run(
    verb: string,
    source: Source | undefined,
    options: object,
    to = "json",
    runner: Runner = native,
  ): Output<number> {
    if (Object(options) !== options)
      throw new KletkaError(`${verb} takes its options as an object`);
    if ("to" in options) throw new KletkaError(`${verb} has no option \`to\`: see convert`);
    const { onProgress, ...rest } = options as Work;
    const input = typeof source === "string" ? encoder.encode(source) : source;
    const asked = encode({ ...rest, to });
    return gather(onProgress, (...host) => runner.run(this.name, verb, asked, input, ...host));
  }

  records(verb: string, source: Source | undefined, options: object): Printed[] {
    return recordsOf(this.run(verb, source, options), source);
  }

  /** The record for an input that must hold exactly one puzzle. */
  one(verb: string, puzzle: unknown, options: object): Printed {
    const source = this.source(puzzle);
    const [first, second] = this.records(verb, source, options);
    if (!first) throw new ReadError("no puzzle, or none in this shard");
    if (!second) return first;
    const reason = "a second puzzle, where one is expected; read() gives each";
    throw unreadable(source, reason, second.line);
  }

  read(source: Source, options: object): string[] {
    return this.records("convert", this.source(source), options).map((record) => record.puzzle);
  }

  check<T extends CheckResult>(puzzle: unknown, options: object): T {
    return result<CheckResult>(this.one("check", puzzle, options), { cells: [] }) as T;
  }

  solve(puzzle: unknown, options: object): SolveResult {
    return result<SolveResult>(this.one("solve", puzzle, options), { cells: [] });
  }

  count(puzzle: unknown, options: object): CountResult {
    const counted = result<CountResult>(this.one("count", puzzle, options), {
      complete: false,
      by: [],
    });
    if (counted.count !== undefined) counted.count = BigInt(counted.count);
    for (const group of counted.by) group.count = BigInt(group.count);
    return counted;
  }

  /** The results of a verb that has many for one puzzle. */
  several<T>(
    verb: string,
    puzzle: unknown,
    options: object,
    take: (record: Printed, found: T[]) => T,
  ): T[] {
    const { from, box } = options as Record<string, unknown>;
    this.one("convert", puzzle, { from, box });
    const found: T[] = [];
    for (const record of this.records(verb, this.source(puzzle), options)) {
      if (record.status !== "none") found.push(take(record, found));
    }
    return found;
  }

  list(puzzle: unknown, options: object): string[] {
    return this.several<string>(
      "list",
      puzzle,
      options,
      (record, found) => answered(record, found).solution,
    );
  }

  generate<T>(n: number, options: object, exclude?: string): T[] {
    const output = this.run("generate", exclude, { ...options, n });
    const found = recordsOf(output)
      .filter((record) => record.status === "ok")
      .map((record) => made<T>(record));
    if (output.returned === EXIT_STOPPED) throw new Stopped(output.messages.join("\n"), found);
    return found;
  }

  score(puzzle: unknown, answer: unknown, { partial = false, timeout }: Scoring): number {
    checkTimeout(timeout);
    const line = this.one("convert", puzzle, {}).puzzle;
    const score = refusing(() => native.score(this.name, line, reply(answer), partial, timeout));
    if (score !== undefined) return score;
    throw new Stopped("the time ran out while solving the puzzle for partial credit");
  }

  convert(
    puzzle: unknown,
    { to = "line", ...options }: { to?: string },
  ): string | Promise<Uint8Array<ArrayBuffer>> {
    const written = (runner: Runner): Uint8Array<ArrayBuffer> => {
      const source = this.source(puzzle);
      const { returned, bytes, messages } = this.run("convert", source, options, to, runner);
      if (returned !== EXIT_ERROR) return bytes;
      // Only JSON says where, so the input is read again.
      this.read(source, options);
      throw new KletkaError(messages.join("\n"));
    };
    if (to === "png" || to === "pdf") return printer().then(written);
    return decoder.decode(written(native)).replace(/\n$/, "");
  }
}
