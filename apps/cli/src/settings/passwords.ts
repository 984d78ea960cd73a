/** Masks the passwords of URLs, also one that holds an unescaped "@" or "/". */
export function hidePasswords(text: string): string {
  return text.replace(/\S+/g, (word) => {
    const start = word.indexOf("://");
    const colon = start < 0 ? -1 : word.indexOf(":", start + 3);
    const at = word.lastIndexOf("@");
    const masked = colon >= 0 && colon < at ? `${word.slice(0, colon)}:***${word.slice(at)}` : word;
    return masked.replace(/([?&](?:ssl)?password=)[^&]*/gi, "$1***");
  });
}
