const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{N}\p{M}])+/gu;
const ASCII_TOKEN = /[a-z0-9]+/g;

/** Whole words, stemmed. Chinese and Japanese have no spaces, so each character is a token and a word is a phrase. */
export function tokenize(text: string): string[] {
  const ascii = !/[^ -~\s]/.test(text);
  const plain = (ascii ? text : text.normalize("NFKC")).toLowerCase().replace(/['’]s\b|['’]/g, "");
  return (plain.match(ascii ? ASCII_TOKEN : TOKEN) ?? []).map(stem);
}

/** Removes only endings such as -s, -ed and -ing, so that "installer" does not match "install". */
function stem(word: string): string {
  if (word.length < 4) return word;
  const singular = word.replace(/ies$/, "y").replace(/(?<![siu])s$/, "");
  const root = singular.replace(/(?<=...)ied$/, "y").replace(/(?<=.{3})(ing|ed)$/, "");
  const single = root === singular ? root : root.replace(/([bgmnpt])\1$/, "$1");
  return single.length > 4 ? single.replace(/e$/, "") : single;
}
