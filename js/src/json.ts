// The JSON that goes to and from the engine, with no integer rounded on the way.

import { KletkaError } from "./errors.js";

const LONG_INTEGER = /[:,[]-?\d{16}/;
const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;
const FLAG = /(?<=[ `(])--([a-z][a-z-]+)(?: ([\w-]+)(?=[`)]))?/g;

/**
 * How a value differs from its JSON: a function converts it, a list or `false` stands in if it is
 * absent, and a list or an object has the plans of its parts.
 */
export type Plan = typeof BigInt | false | Plan[] | { [field: string]: Plan };

export function filled(value: unknown, plan: Plan | undefined): unknown {
  if (!plan) return value ?? plan;
  if (Array.isArray(plan)) return ((value ?? []) as unknown[]).map((it) => filled(it, plan[0]));
  if (value === undefined) return value;
  if (typeof plan === "function") return plan(value as string);
  const fields = value as Record<string, unknown>;
  for (const name in plan) {
    const field = filled(fields[name], plan[name]);
    if (field !== undefined) fields[name] = field;
  }
  return fields;
}

export function decode<T>(text: string): T {
  if (!LONG_INTEGER.test(text)) return JSON.parse(text) as T;
  const boxed = text.replace(STRING_OR_NUMBER, (token) =>
    /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `{"bigint":"${token}"}` : token,
  );
  return JSON.parse(boxed, (_, value?: { bigint?: string }) =>
    value?.bigint ? BigInt(value.bigint) : value,
  ) as T;
}

function written(value: unknown, key: string): string {
  if (typeof value === "bigint") return String(value);
  if (typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER)) {
    const fault = Number.isFinite(value) ? "may be rounded: give a bigint" : "is not finite";
    throw new KletkaError(`${key}: ${value} ${fault}`);
  }
  if (typeof value === "function" || typeof value === "symbol") {
    throw new KletkaError(`${key}: a ${typeof value} can't be an option`);
  }
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  if (!(Symbol.iterator in value)) return encode(value);
  return `[${Array.from(value as Iterable<unknown>, (item) => written(item, key)).join()}]`;
}

export function checkTimeout(seconds: unknown): void {
  if (!(Number(seconds ?? 1) > 0)) {
    throw new KletkaError("timeout: expected a number of seconds above 0");
  }
}

/** A message of the engine's, with the options that it names spelt as they are here. */
export function inCamelCase(message: string): string {
  const camel = (name: string): string =>
    name.replace(/[_-]([a-z])/g, (_, letter: string) => letter.toUpperCase());
  return message
    .replace(/^[a-z_]+:|option `[a-z_]+`/, camel)
    .replace(
      FLAG,
      (_, name: string, value?: string) => camel(name) + (value ? `: "${value}"` : ""),
    );
}

/** Options as the engine names them: `perPage` is `per_page`. */
export function encode(options: object): string {
  const fields: string[] = [];
  for (const [key, given] of Object.entries(options) as [string, unknown][]) {
    if (given === undefined || given === null) continue;
    if (key === "timeout") checkTimeout(given);
    const name = key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
    fields.push(`${JSON.stringify(name)}:${written(given, key)}`);
  }
  return `{${fields.join()}}`;
}
