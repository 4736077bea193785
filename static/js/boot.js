// @ts-check
// Runs before every other script, in syntax that any browser reads. It says when a browser is too old or the
// page's scripts fail, and adds the few things that Safari 15 and Chrome 90 lack.
(function () {
  var script = /** @type {HTMLElement} */ (document.currentScript || document.getElementById("boot"));
  var told = false;

  /** @param {string} words The name of one of the script tag's data attributes. */
  function say(words) {
    return script.getAttribute("data-" + words) || "";
  }

  /** @param {string} words @param {() => void} action */
  function button(words, action) {
    var made = document.createElement("button");
    made.className = "button small";
    made.textContent = say(words);
    made.onclick = action;
    return made;
  }

  /** @param {"old" | "failed"} trouble */
  function tell(trouble) {
    if (told) return;
    told = true;
    var notice = document.createElement("div");
    notice.id = "page-trouble";
    notice.className = "notice error page-trouble";
    notice.setAttribute("role", "alert");
    notice.appendChild(document.createElement("p")).textContent = say(trouble);
    if (trouble === "failed") notice.appendChild(button("reload", function () { location.reload(); }));
    notice.appendChild(button("close", function () { notice.hidden = true; }));
    var add = function () { document.body.insertBefore(notice, document.body.firstChild); };
    if (document.body) add();
    else document.addEventListener("DOMContentLoaded", add);
  }

  // aspect-ratio came with Safari 15, Chrome 88 and Firefox 89, as did the last of the syntax that we use.
  if (!window.CSS || !CSS.supports("aspect-ratio", "1")) return tell("old");

  // Extensions and chat apps' browsers add scripts of their own, whose faults are not ours.
  addEventListener("error", function (event) {
    var part = /** @type {HTMLScriptElement & HTMLLinkElement} */ (event.target);
    var source = event.filename || (part.tagName === "SCRIPT" && part.src) || (part.rel === "stylesheet" && part.href);
    if (source && source.indexOf(location.origin + "/static/") === 0) tell("failed");
  }, true);
  // These are what a failed import() gives, or a fault in what it brought. A refused sound or request is neither.
  addEventListener("unhandledrejection", function (event) {
    if (event.reason && /^(Type|Syntax|Reference)Error$/.test(event.reason.name)) tell("failed");
  });

  /** @param {object} owner @param {string} name @param {Function} value */
  function supply(owner, name, value) {
    if (!(name in owner)) Object.defineProperty(owner, name, { value: value, writable: true, configurable: true });
  }

  /** @this {ArrayLike<unknown>} @param {number} index */
  function at(index) {
    return this[index < 0 ? this.length + index : index];
  }

  /** @this {unknown[]} @param {(item: unknown, index: number, all: unknown[]) => unknown} wanted */
  function findLast(wanted) {
    for (var index = this.length - 1; index >= 0; index--) if (wanted(this[index], index, this)) return this[index];
  }

  supply(Array.prototype, "at", at);
  supply(String.prototype, "at", at);
  supply(Array.prototype, "findLast", findLast);
  supply(window, "reportError", function (/** @type {unknown} */ error) { setTimeout(function () { throw error; }); });

  // There 100vh reaches under the browser's own toolbar, which would cover a table's.
  if (!CSS.supports("height", "100dvh")) {
    var fit = function () { document.documentElement.style.setProperty("--screen-height", innerHeight + "px"); };
    addEventListener("resize", fit);
    fit();
  }
})();
