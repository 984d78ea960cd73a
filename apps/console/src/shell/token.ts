/** A token that the server has accepted. It is in local storage if the person stays signed in, and else in the tab's. */
const TOKEN = "evolver.token";
/** A token from a link or the form. It replaces no other until the server has accepted it. */
const OFFER = "evolver.offer";
const KEEP_OFFER = "evolver.keep-offer";
/**
 * A mark that every signed-in tab shares with local storage. Signing out removes it there, which also reaches a tab
 * that was closed or asleep at the time.
 */
const SIGN_IN = "evolver.sign-in";
const DRAFT = "evolver.draft.";

/** Drafts are kept in the tab's storage under the mark of the sign-in, and go when it does. */
export const draftPrefix = (): string => `${DRAFT}${localStorage.getItem(SIGN_IN)}.`;

const listeners = new Set<() => void>();

function changed(): void {
  for (const listener of listeners) listener();
}

export function currentToken(): string | undefined {
  return sessionStorage.getItem(OFFER) ?? sessionStorage.getItem(TOKEN) ?? localStorage.getItem(TOKEN) ?? undefined;
}

export function onTokenChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Unless it is `kept`, a token goes when its tab is closed. */
export function offerToken(token: string, kept: boolean): void {
  // A link with the token that is in use changes nothing.
  if (token === currentToken()) return;
  const mark = localStorage.getItem(SIGN_IN) ?? crypto.getRandomValues(new Uint32Array(2)).join("-");
  for (const storage of [localStorage, sessionStorage]) storage.setItem(SIGN_IN, mark);
  sessionStorage.setItem(OFFER, token);
  sessionStorage.setItem(KEEP_OFFER, String(kept));
  changed();
}

/** Saves the token if it was on offer, and returns whether it was. */
export function acceptToken(token: string): boolean {
  if (sessionStorage.getItem(OFFER) !== token) return false;
  (sessionStorage.getItem(KEEP_OFFER) === "true" ? localStorage : sessionStorage).setItem(TOKEN, token);
  dropOffer();
  return true;
}

/** Drops this token alone, so that one which was saved before it applies again. */
export function refuseToken(token: string): void {
  if (sessionStorage.getItem(OFFER) === token) dropOffer();
  for (const storage of [sessionStorage, localStorage]) if (storage.getItem(TOKEN) === token) storage.removeItem(TOKEN);
  changed();
}

function dropOffer(): void {
  for (const key of [OFFER, KEEP_OFFER]) sessionStorage.removeItem(key);
}

/** Signs out every tab of this browser. */
export function signOut(): void {
  for (const key of [TOKEN, SIGN_IN]) localStorage.removeItem(key);
  followOtherTabs();
}

/** Drops this tab's tokens and drafts if any tab has signed out since they were given. */
export function followOtherTabs(): void {
  const mark = localStorage.getItem(SIGN_IN);
  if (mark === null || mark !== sessionStorage.getItem(SIGN_IN))
    for (const key of [TOKEN, OFFER, KEEP_OFFER, SIGN_IN]) sessionStorage.removeItem(key);
  for (const key of Object.keys(sessionStorage))
    if (key.startsWith(DRAFT) && (mark === null || !key.startsWith(draftPrefix()))) sessionStorage.removeItem(key);
  changed();
}

/** Moves the token of a `#token=…` link out of the address bar. */
export function takeLinkToken(): void {
  // In a form's encoding a plus is a space. In a token it is a plus.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("token");
  if (token === null) return;
  history.replaceState(null, "", location.pathname + location.search);
  // Anything else cannot go into a header, so the server could not even refuse it.
  if (/^[!-~]+$/.test(token.trim())) offerToken(token.trim(), false);
}
