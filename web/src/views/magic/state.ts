// For making and checking what the views of magic squares store.

export function fieldsOf(data: unknown): Record<string, unknown> {
  return data instanceof Object ? (data as Record<string, unknown>) : {};
}

export function isBetween(value: unknown, least: number, most: number): value is number {
  return Number.isInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0]!;
}
