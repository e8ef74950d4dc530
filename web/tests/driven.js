// Firefox and WebKit, which Playwright cannot drive as Debian builds them, through WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { until } from "./site.js";

const QUIET = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "dom.push.connection.enabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

const MINI_BROWSER = readdirSync("/usr/lib")
  .flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
  .find(existsSync);

export const DRIVERS = {
  Firefox: {
    command: (port) => [process.env.GECKODRIVER ?? "geckodriver", ["--port", port]],
    capabilities: { "moz:firefoxOptions": { binary: "/usr/lib/firefox-esr/firefox-esr", prefs: { ...QUIET, "webgl.force-enabled": true } } },
  },
  WebKit: {
    command: (port) => ["WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"]],
    capabilities: { "webkitgtk:browserOptions": { binary: MINI_BROWSER, args: ["--automation"] } },
  },
};

/** Neither driver gives the console, so the server puts this at the top of the page. */
export const HOOK = `<script>
  const heard = { lines: [], faults: [] };
  for (const level of ["log", "info", "warn", "error"]) console[level] = (line) => heard.lines.push(String(line));
  addEventListener("error", ({ message }) => heard.faults.push(message));
  addEventListener("unhandledrejection", ({ reason }) => heard.faults.push(String(reason)));
  globalThis.heard = heard;
  localStorage["popslide/settings.ron"] ??= "(version: 1, data: (reduced_motion: true, music_volume: 0))";
</script>`;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  server.close();
  return String(port);
}

/** A browser on a display of its own, since without one Firefox has no WebGL 2. */
export async function drive(test, { command, capabilities }) {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "900x800x24", "-nolisten", "tcp"], { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, LANGUAGE: "en", DISPLAY: `:${Number(await once(screen.stdout, "data"))}` };
  const port = await freePort();
  const driver = spawn(...command(port), { env, stdio: "ignore" });
  const ask = async (method, path, body) => {
    const request = { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    const { value } = await (await fetch(`http://127.0.0.1:${port}${path}`, request)).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  test.after(async () => {
    if (session) await ask("DELETE", session);
    driver.kill();
    screen.kill();
  });
  await until("the driver", () => ask("GET", "/status").catch(() => false));
  session = `/session/${(await ask("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  const post = (path, body = {}) => ask("POST", session + path, body);
  const run = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  const act = (source, actions) => post("/actions", { actions: [{ id: source.type, ...source, actions }] });
  const texts = () => run(() => globalThis.inspection?.texts ?? []);
  return {
    run,
    go: (url) => post("/url", { url }),
    back: () => post("/back"),
    key: (value) => act({ type: "key" }, ["keyDown", "keyUp"].map((type) => ({ type, value }))),
    click: (x, y) =>
      act({ type: "pointer" }, [
        { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
        ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
      ]),
    shown: (words) => until(words, async () => (await texts()).findLast(({ text }) => words.test(text))),
    /** Takes the next line of the console that begins with `word`, as its fields. */
    async logged(word) {
      const take = (start) => {
        const lines = globalThis.heard?.lines ?? [];
        return lines.splice(0, lines.findIndex((line) => line.startsWith(start)) + 1).at(-1);
      };
      const line = await until(`"${word}"`, () => run(take, word).catch(() => null));
      return Object.fromEntries(line.split(" ").map((field) => field.split("=")));
    },
  };
}
