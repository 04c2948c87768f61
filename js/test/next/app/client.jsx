// A client component, which is rendered during the build and again in the browser.
"use client";

import { sudoku } from "kletka";
import { useEffect, useState } from "react";

const PUZZLE = ".1...4....2...1.";

export default function Client() {
  const [pdf, setPdf] = useState();
  useEffect(() => void sudoku.convert(PUZZLE, { to: "pdf" }).then(setPdf), []);
  return (
    <>
      <p id="client">{sudoku.solve(PUZZLE).solution}</p>
      {pdf && <p id="printed">{new TextDecoder().decode(pdf.slice(0, 4))}</p>}
    </>
  );
}
