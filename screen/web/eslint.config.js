import typescript from "typescript-eslint";

export default typescript.config(typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked, {
  languageOptions: { parserOptions: { project: new URL("tsconfig.json", import.meta.url).pathname } },
  rules: {
    "max-len": ["error", 120],
    // Whatever a program holds must stay text.
    "no-restricted-properties": [
      "error",
      ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
    ],
    "@typescript-eslint/no-confusing-void-expression": ["error", { ignoreArrowShorthand: true }],
    "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
    "@typescript-eslint/no-floating-promises": [
      "error",
      { allowForKnownSafeCalls: [{ from: "package", package: "node:test", name: "test" }] },
    ],
  },
});
