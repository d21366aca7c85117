// Registers the service worker, and offers an update without ever forcing it.
import { signal } from "@preact/signals";

const FIRST_RETRY_MS = 5000;

export class Offline {
  ready = signal(false);
  /** Whether saving the site was cut short. It is tried again until it is whole. */
  interrupted = signal(false);
  /** @type {import("@preact/signals").Signal<ServiceWorker | null>} */
  update = signal(null);

  /** @returns {Promise<boolean>} true once the cache answers this tab */
  async register() {
    try {
      const workers = navigator.serviceWorker;
      const registration = await this.#install(workers);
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

  /** @param {ServiceWorkerContainer} workers */
  async #install(workers) {
    for (let pause = FIRST_RETRY_MS; ; pause *= 2) {
      const registration = await workers.register("service-worker.js").catch((error) => {
        // A TypeError is a script that did not come. Any other refusal will stand.
        if (error instanceof TypeError) return workers.getRegistration();
        throw error;
      });
      const whole = registration && (registration.active || (await installs(registration)));
      this.interrupted.value = !whole;
      if (whole) return registration;
      await new Promise((resolve) => {
        setTimeout(resolve, pause);
        addEventListener("online", resolve, { once: true });
      });
    }
  }

  applyUpdate() {
    const waiting = this.update.peek();
    if (waiting?.state !== "installed") return location.reload(); // another tab applied it
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }
}

/** Whether a first release gets all its files. @param {ServiceWorkerRegistration} registration */
async function installs({ installing, waiting }) {
  if (installing?.state === "installing" || installing?.state === "parsed")
    await new Promise((resolve) =>
      installing.addEventListener(
        "statechange",
        () => installing.state === "installing" || resolve(null),
      ),
    );
  const worker = installing ?? waiting;
  return worker !== null && worker.state !== "redundant";
}
