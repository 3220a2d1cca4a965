import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores([".venv", "**/build", "**/generated", "**/vendor", "sdk/typescript/types"]),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error" } },
  { rules: { "no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  { files: ["service/**", "sdk/**"], languageOptions: { globals: globals.browser } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  { files: ["tests/e2e/clients/checks/*"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  {
    files: ["sdk/typescript/src/*.js"],
    plugins: { "@typescript-eslint": typescript.plugin },
    languageOptions: { parser: typescript.parser, parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/await-thenable": "error",
      "@typescript-eslint/no-floating-promises": "error",
      // React Native has none of these, or only part.
      "no-restricted-globals": ["error", "crypto", "structuredClone", "URL", "URLSearchParams"],
    },
  },
);
