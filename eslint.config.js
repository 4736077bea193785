import js from "@eslint/js";
import globals from "globals";

const markupSinks = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Build elements and set textContent, so that players' text stays text.",
}));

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
  { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ["benchmarks/**", "scripts/**"], languageOptions: { globals: globals.node } },
];
