import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { takeLinkQuery } from "./shell/address.ts";
import { App } from "./shell/app.tsx";
import { followOtherTabs, takeLinkToken } from "./shell/token.ts";
import "./styles/index.css";

followOtherTabs();
// A page that comes back from the browser's cache has missed the changes to storage.
for (const event of ["storage", "pageshow", "focus"]) addEventListener(event, followOtherTabs);
takeLinkToken();
takeLinkQuery();
// A sign-in link that is pasted over an open page changes only the fragment.
addEventListener("hashchange", takeLinkToken);

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
