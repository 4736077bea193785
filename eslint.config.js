import { readFileSync } from "node:fs";
import css from "@eslint/css";
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements and set textContent, so that players' text stays text.",
}));

const topLevelAwait = ["AwaitExpression", "ForOfStatement[await=true]"].map((node) => ({
  selector: `${node}:not(:function *)`,
  message: "Safari runs a module's importers before its top-level await is done. Use .then() or an async function.",
}));

// What eslint-plugin-compat cannot see: syntax, and the methods of an object whose type it does not know.
const NEW_METHODS = "findLastIndex|toSorted|toReversed|toSpliced|hasOwn|groupBy|showModal|showPopover|requestSubmit|checkVisibility";
const tooNew = [
  "StaticBlock",
  "BinaryExpression > PrivateIdentifier",
  "Literal[regex.pattern=/\\(\\?<[=!]/]",
  "Literal[value=/:has\\(/]",
  `CallExpression > MemberExpression.callee[property.name=/^(${NEW_METHODS})$/]`,
].map((selector) => ({ selector, message: "Safari 15 or Chrome 90 does not have this." }));

// Newer than our oldest browsers, which lose only polish without them. Anything else goes inside @supports.
const polish = {
  allowProperties: `accent-color appearance color-scheme contain forced-color-adjust mask-image outline overscroll-behavior
    resize scroll-behavior scrollbar-width text-size-adjust text-wrap user-select`.split(/\s+/),
  allowPropertyValues: { "overflow-wrap": ["anywhere"], "align-content": ["start"], "align-self": ["start", "end"] },
  allowAtRules: ["page"],
  allowSelectors: ["backdrop", "focus-visible"],
  allowMediaConditions: ["forced-colors"],
};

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
  {
    files: ["**/*.{js,mjs,cjs}"],
    rules: {
      ...js.configs.recommended.rules,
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
  {
    files: ["static/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, ...globals.serviceworker, htmx: "readonly" } },
    plugins: { compat },
    // boot.js supplies the first four, and the notices' switch asks for the rest before it uses them.
    settings: { polyfills: ["Array.at", "String.at", "Array.findLast", "reportError", "Notification", "PushManager"] },
    rules: { "compat/compat": "error", "no-restricted-syntax": ["error", ...topLevelAwait, ...tooNew] },
  },
  {
    files: ["static/**/*.js"],
    ignores: untyped,
    plugins: { mesa: { rules: { "ts-check": asksForTypes } } },
    rules: { "mesa/ts-check": "error" },
  },
  { files: ["static/js/boot.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" }, rules: { "no-var": "off" } },
  {
    files: ["static/**/*.css"],
    language: "css/css",
    languageOptions: { tolerant: true },
    plugins: { css },
    rules: { "css/use-baseline": ["error", { available: 2021, ...polish }] },
  },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["*.js", "{benchmarks,scripts}/**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
];
