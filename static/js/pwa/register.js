// Installs the service worker once the page has what it needs. Browsers offer one only over HTTPS or on localhost.

// A private window may refuse, and the site works without it.
const register = () => navigator.serviceWorker?.register("/sw.js").catch(() => null);

if (document.readyState === "complete") register();
else addEventListener("load", register);
