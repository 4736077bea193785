import { readFileSync } from "node:fs";
import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements and set textContent, so that players' text stays text.",
}));

const topLevelAwait = ["AwaitExpression", "ForOfStatement[await=true]"].map((node) => ({
  selector: `${node}:not(:function *)`,
  message: "Safari runs a module's importers before its top-level await is done. Use .then() or an async function.",
}));

// tsc checks the files that ask for it, and every script but those older than that check has to ask.
const untyped = readFileSync(new URL("tests/releases/0.1.0-scripts.txt", import.meta.url), "utf8").trim().split("\n");
const TS_CHECK = "// @ts-check\n";
const asksForTypes = {
  meta: { fixable: "code" },
  create: (context) => ({
    Program() {
      if (context.sourceCode.text.startsWith(TS_CHECK)) return;
      const fix = (fixer) => fixer.insertTextBeforeRange([0, 0], TS_CHECK);
      context.report({ loc: { line: 1, column: 0 }, message: "Begin with // @ts-check, so that tsc checks this file.", fix });
    },
  }),
};

export default [
  { ignores: [".venv/", "data/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...markupSinks],
      "no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["static/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker, htmx: "readonly" } } },
  { files: ["static/**/*.js"], rules: { "no-restricted-syntax": ["error", ...topLevelAwait] } },
  {
    files: ["static/**/*.js"],
    ignores: untyped,
    plugins: { mesa: { rules: { "ts-check": asksForTypes } } },
    rules: { "mesa/ts-check": "error" },
  },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["*.js", "benchmarks/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
