/** A request that makes no sense, or that can't be carried out. */
export class KletkaError extends Error {
  override name = "KletkaError";
}

interface Place {
  line?: number;
  index?: number;
  /** Of a puzzle that is all one line, the message names no line. */
  isOneLine?: boolean;
}

/** A puzzle that can't be read. `line` counts from 1, and `index`, in a batch, from 0. */
export class ReadError extends KletkaError {
  override name = "ReadError";
  readonly reason: string;
  readonly line?: number;
  readonly index?: number;

  constructor(reason: string, { line, index, isOneLine }: Place = {}) {
    const hasLine = line !== undefined && !(line === 1 && isOneLine);
    const places = [index !== undefined && `index ${index}`, hasLine && `line ${line}`];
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
