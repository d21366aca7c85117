// Registers the service worker, and offers an update without ever forcing it.
import { signal } from "@preact/signals";

export class Offline {
  ready = signal(false);
  /** @type {import("@preact/signals").Signal<ServiceWorker | null>} */
  update = signal(null);

  async register() {
    try {
      const registration = await navigator.serviceWorker.register("service-worker.js");
      const look = () => {
        if (registration.active && registration.waiting?.state === "installed") {
          this.update.value = registration.waiting;
        }
        registration.installing?.addEventListener("statechange", look, { once: true });
      };
      registration.addEventListener("updatefound", look);
      look();
      await navigator.serviceWorker.ready;
      this.ready.value = true;
    } catch {
      // Blocked storage or plain http: the page still works, but only online.
    }
  }

  /** Whether the cache answers this tab, which it does not after a hard reload. */
  async serving() {
    if (!this.ready.peek()) return false;
    const workers = navigator.serviceWorker;
    if (!workers.controller)
      await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
    return true;
  }

  applyUpdate() {
    const waiting = this.update.peek();
    if (waiting?.state !== "installed") return location.reload(); // another tab applied it
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
}
