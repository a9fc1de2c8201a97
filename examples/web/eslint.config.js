import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import hooks from "eslint-plugin-react-hooks";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.strict, {
  files: ["src/**"],
  plugins: { hooks },
  rules: { "hooks/rules-of-hooks": "error", "hooks/exhaustive-deps": "error" },
});
