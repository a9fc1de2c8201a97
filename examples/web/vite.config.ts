import { defineConfig } from "vite";

export default defineConfig({
  // The site then works from any folder of a server.
  base: "./",
  build: { outDir: "../../target/web", emptyOutDir: true, assetsInlineLimit: 0 },
  worker: { format: "es" },
  preview: { host: "127.0.0.1", port: 8000 },
  appType: "mpa",
});
