// A server component, which is rendered during the build.

import { magic } from "kletka";

import Client from "./client.jsx";

export default function Page() {
  return (
    <main>
      <p id="server">{String(magic.count(3).count)}</p>
      <Client />
    </main>
  );
}
