/** A list of arguments as the line that a shell would be given. For `bash -c SCRIPT` that is the script. */
export function commandLine(argv: string[]): string {
  const [shell = "", flag = "", script = ""] = argv;
  if (argv.length === 3 && /sh$/.test(shell) && /^-l?c$/.test(flag)) return script;
  return argv.map((word) => (/^[\w./:=@%+,-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
