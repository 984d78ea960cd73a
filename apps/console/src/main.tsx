import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./shell/app.tsx";
import { takeLinkToken } from "./shell/token.ts";
import "./styles/index.css";

takeLinkToken();
// A sign-in link that is pasted over an open page changes only the fragment.
addEventListener("hashchange", () => takeLinkToken() && location.reload());

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
