import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that a proxy may mount the server under any path.
  base: "./",
  plugins: [react()],
  logLevel: "warn",
  // The content security policy allows no data: URL.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, license: { fileName: "licenses.md" } },
});
