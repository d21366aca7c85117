// Runs inside the sandboxed frame, which has no origin and no network. It starts the worker there,
// and passes messages between it and the page.
addEventListener(
  "message",
  ({ data, ports: [port] }) => {
    const worker = new Worker(data.url, { type: data.type });
    port.onmessage = ({ data }) => worker.postMessage(data, data.role ? [data.bytes] : []);
    worker.onmessage = (event) => port.postMessage(event.data);
    worker.onerror = (event) => port.postMessage({ fatal: event.message });
  },
  { once: true },
);
