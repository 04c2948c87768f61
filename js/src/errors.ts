/** A request that makes no sense, or that can't be carried out. */
export class KletkaError extends Error {
  override name = "KletkaError";
}

/** A puzzle that can't be read. `line` counts from 1, and `index`, in a batch, from 0. */
export class ReadError extends KletkaError {
  override name = "ReadError";
  readonly reason: string;
  readonly line?: number;
  readonly index?: number;

  constructor(reason: string, { line, index }: { line?: number; index?: number } = {}) {
    const places = [index !== undefined && `index ${index}`, line !== undefined && `line ${line}`];
    const where = places.filter(Boolean).join(", ");
    super(where ? `${where}: ${reason}` : reason);
    this.reason = reason;
    this.line = line;
    this.index = index;
  }
}

/** A generator gave up, or the time ran out. `found` is what there was by then. */
export class Stopped extends KletkaError {
  override name = "Stopped";
  readonly reason: string;
  readonly found: unknown[];

  constructor(reason: string, found: unknown[] = []) {
    super(reason);
    this.reason = reason;
    this.found = found;
  }
}
