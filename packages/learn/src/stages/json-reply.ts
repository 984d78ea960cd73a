const MAX_REPLY = 20_000;
const MAX_STARTS = 20;

/** The first object that `read` takes, in prose, in a fence or after think tags. undefined when it is absent or cut off. */
export function jsonReply<T>(reply: string, read: (found: object) => T | undefined): T | undefined {
  const text = reply.replace(/^[\s\S]*?<\/think(?:ing)?>/, "").slice(0, MAX_REPLY);
  if (/^\s*<think/.test(text)) return undefined;
  for (const { index } of [...text.matchAll(/\{\s*"/g)].slice(0, MAX_STARTS)) {
    try {
      const answer = read(JSON.parse(objectAt(text, index)));
      if (answer !== undefined) return answer;
    } catch {
      // Braces in prose, or an inner object: a later one may still be the answer.
    }
  }
  return undefined;
}

function objectAt(text: string, start: number): string {
  let depth = 0;
  for (const { 0: token, index } of text.slice(start).matchAll(/"(?:[^"\\]|\\.)*"|[{}]/g)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(start, start + index + 1);
  }
  return "";
}
