// Registers the service worker, and offers an update without ever forcing it.
import { signal } from "@preact/signals";

export class Offline {
  ready = signal(false);
  /** @type {import("@preact/signals").Signal<ServiceWorker | null>} */
  update = signal(null);

  /** @returns {Promise<boolean>} true once the cache answers this tab */
  async register() {
    try {
      const workers = navigator.serviceWorker;
      const registration = await workers.register("service-worker.js");
      const look = () => {
        if (registration.active && registration.waiting?.state === "installed") {
          this.update.value = registration.waiting;
        }
        registration.installing?.addEventListener("statechange", look, { once: true });
      };
      registration.addEventListener("updatefound", look);
      look();
      await workers.ready;
      this.ready.value = true;
      // After a hard reload, it never does.
      if (!workers.controller)
        await new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
      return true;
    } catch {
      return false; // blocked storage or plain http: the page still works, but only online
    }
  }

  applyUpdate() {
    const waiting = this.update.peek();
    if (waiting?.state !== "installed") return location.reload(); // another tab applied it
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
}
