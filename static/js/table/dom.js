// The path that this module was released under.
export * from "../lib/dom.js";
