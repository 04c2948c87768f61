// A route handler, which runs for each request.

import { sudoku } from "kletka";

export async function POST(request) {
  const { solution } = sudoku.solve(await request.text());
  return new Response(await sudoku.convert(solution, { to: "pdf" }));
}
