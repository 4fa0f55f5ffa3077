// The only script in a sandbox. It starts a runtime's worker, and reports whether that worked.
addEventListener("message", ({ source, data: files, ports: [port, reply] }) => {
  if (source !== parent) return;
  try {
    const worker = new Worker(URL.createObjectURL(files["worker.js"]));
    worker.onmessage = ({ data }) => reply.postMessage(data);
    worker.onerror = (event) => reply.postMessage(event.message ?? "worker");
    worker.postMessage(files, [port]);
  } catch (error) {
    reply.postMessage(`OldBrowser: ${error}`);
  }
});
