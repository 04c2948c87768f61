/** Has the service worker store the site. Without it the page still works, only not offline. */
export function storeForOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.controller?.postMessage(import.meta.url);
  navigator.serviceWorker.register("service-worker.js").catch(() => {});
}
