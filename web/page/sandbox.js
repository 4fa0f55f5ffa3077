// Frames in which a user's program can run. Each frame has its own origin, so it cannot reach the page or its storage, and a policy that
// blocks the network.

import { isFromOldBrowser, oldBrowser } from "../runtimes/support.js";

/** A script may come from a blob, as only then does Safari give the lines of a crash. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";
/** Milliseconds to wait for a runtime to start, which is enough for a slow phone. */
const START_TIMEOUT = 120_000;

export class Sandboxes {
  /** @type {Map<number, HTMLIFrameElement>} */
  #frames = new Map();
  #count = 0;
  #isClosed = false;

  /** @param {import("../runtimes/protocol.js").Files} files @param {MessagePort} port */
  async open(files, port) {
    // A request can outlive the worker that made it.
    if (this.#isClosed) throw new Error("closed");
    const [id, frame, replies] = [++this.#count, document.createElement("iframe"), new MessageChannel()];
    this.#frames.set(id, frame);
    frame.hidden = true;
    frame.sandbox.add("allow-scripts");
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${LAUNCHER}</script>`;
    frame.onload = () => frame.contentWindow?.postMessage(files, "*", [port, replies.port2]);
    document.body.append(frame);
    const fault = await new Promise((resolve) => {
      replies.port1.onmessage = ({ data }) => resolve(data);
      setTimeout(resolve, START_TIMEOUT, "timeout");
    });
    replies.port1.close();
    if (fault === null) return id;
    this.close(id);
    throw isFromOldBrowser(fault) ? oldBrowser(fault) : new Error(fault);
  }

  /** @param {number} id */
  close(id) {
    this.#frames.get(id)?.remove();
    this.#frames.delete(id);
  }

  /** Closes every sandbox, and refuses to open any more. */
  closeAll() {
    this.#isClosed = true;
    for (const id of this.#frames.keys()) this.close(id);
  }
}
