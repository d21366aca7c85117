// Registers the service worker, and offers an update without ever forcing it.
import { signal } from "@preact/signals";
import { isSingleFile } from "./catalog.js";

export const offlineReady = signal(isSingleFile);
/** @type {import("@preact/signals").Signal<ServiceWorker | null>} */
export const update = signal(null);

export async function goOffline() {
  if (isSingleFile) return;
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const look = () => {
      if (registration.active && registration.waiting?.state === "installed") {
        update.value = registration.waiting;
      }
      registration.installing?.addEventListener("statechange", look, { once: true });
    };
    registration.addEventListener("updatefound", look);
    look();
    await navigator.serviceWorker.ready;
    offlineReady.value = true;
  } catch {
    // Blocked storage or plain http: the page still works, but only online.
  }
}

export function applyUpdate() {
  if (update.value?.state !== "installed") return location.reload(); // another tab applied it
  navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
  update.value.postMessage("take over");
}
