// How each browser is started. The drivers are found on PATH.

import { execFileSync } from "node:child_process";

/** Beyond what geckodriver turns off. The site is served by its address, so no name need ever be looked up. */
const QUIET_FIREFOX = {
  "app.normandy.enabled": false,
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.trr.mode": 5,
};

/** @type {Record<string, () => import("./webdriver.js").Kind>} */
export const KINDS = {
  firefox: () => ({
    driver: (port) => ["geckodriver", `--port=${port}`, "--websocket-port=0"],
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
        args: ["-headless"],
        prefs: QUIET_FIREFOX,
      },
    },
  }),
  // The driver starts MiniBrowser, which has no background services, but needs a display.
  webkit: () => ({
    driver: (port) => ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", "WebKitWebDriver", `--port=${port}`],
    environment: {
      // With no graphics card, compositing would take much of a core.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      // On Linux, WebKit pauses its threads for each WebAssembly function that it compiles, which takes minutes on a busy machine.
      JSC_thresholdForBBQOptimizeAfterWarmUp: "5000",
      JSC_thresholdForBBQOptimizeSoon: "1000",
      JSC_useOMGJIT: "0",
    },
    capabilities: {},
  }),
};
