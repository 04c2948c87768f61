// The same under the Pages Router, which leaves the package out of the server's bundle.

export { default } from "../app/client.jsx";
