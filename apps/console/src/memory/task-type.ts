import { useRead } from "../api/queries.ts";
import { useWords } from "../shell/preferences.tsx";

/** People type a task type as the page names it, such as 磁盘, but tasks have its key. A user's own type stays. */
export function useTypeKey(): (typed: string) => string {
  const names = Object.entries(useWords().types);
  const met = useRead("GET /api/stats").data?.byType ?? {};
  return (typed) => (Object.hasOwn(met, typed) ? typed : names.find(([, name]) => name === typed.trim())?.[0]) ?? typed;
}
