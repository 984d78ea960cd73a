import { readFileSync, symlinkSync } from "node:fs";
import { REDACTED } from "@evolver/core";
import { KnownSecrets } from "@evolver/redact";
import { findSshd } from "@evolver/test-rig/sshd";
import { describe, expect, test } from "vitest";
import { sshTools } from "../src/index.ts";
import { client, fileOf, suiteServer, toolbox } from "./support.ts";

describe.skipIf(!findSshd())("with no redactor given", () => {
  const server = suiteServer();
  const box = (options = {}) => toolbox({ ssh: client(server), hosts: [server.host], ...options });

  test("a secret file is hidden by every tool, through a link too, and from then on in any output", async () => {
    const { call } = box();
    const [path, log] = [fileOf("plum9tree\n", "db_password"), fileOf("started with plum9tree\n")];
    symlinkSync(path, `${log}.link`);
    await call("ssh_execute", { command: `cat ${log}` });
    expect((await box().call("ssh_execute", { command: `cat ${path}` })).output).toBe(`${REDACTED}\n`);
    expect((await call("read_file", { path: `${log}.link` })).output).toMatch(/ of 1\]\n\[REDACTED\]\n$/);
    expect((await call("ssh_execute", { command: `cat ${log}` })).output).toBe(`started with ${REDACTED}\n`);
  });

  test("an output that was kept earlier no longer shows a secret that was found since", async () => {
    const { call } = box();
    const log = fileOf(`started with plum9tree\n${"more\n".repeat(5_000)}`);
    const id = /id "(\w+)"/.exec((await call("ssh_execute", { command: `cat ${log}` })).output)?.[1];
    await call("read_file", { path: fileOf("plum9tree\n", "db_password") });
    expect((await call("analyze_output", { id, search: "started" })).output).toContain(`started with ${REDACTED}`);
  });

  test("nothing is shown live, and the agent's secrets gain what was hidden", async () => {
    const [execute] = sshTools({ ssh: client(server), hosts: [server.host] });
    const [live, secrets] = [[], new KnownSecrets()];
    const context = { runId: "a", signal: new AbortController().signal, onOutput: (text) => live.push(text), secrets };
    await execute.run(execute.parse({ command: `cat ${fileOf("plum9tree\n", "token")}` }), context);
    expect([live, secrets.hide("a plum9tree")]).toEqual([[], `a ${REDACTED}`]);
  });

  test("a failed read keeps its error", async () => {
    const result = await box().call("ssh_execute", { command: `cat ${server.home}/db_password` });
    expect(result).toMatchObject({ ok: false, output: expect.stringContaining("No such file") });
  });

  test("what was read cannot be written back over the secret, and an edit beside it keeps it", async () => {
    const { call } = box();
    const path = fileOf("DB_PASSWORD=plum9tree\nPORT=1\n", "app.env");
    const content = (await call("read_file", { path })).output.replace(/^.*\n/, "");
    expect(content).toBe(`DB_PASSWORD=${REDACTED}\nPORT=1\n`);
    await expect(call("write_file", { path, content })).rejects.toThrow(/destroy that secret/);
    await expect(call("ssh_execute", { command: `echo '${content}' > ${path}` })).rejects.toThrow(
      /destroy that secret/,
    );
    await call("edit_file", { path, old_text: "PORT=1", new_text: "PORT=2" });
    expect(readFileSync(path, "utf8")).toBe("DB_PASSWORD=plum9tree\nPORT=2\n");
  });

  test("redact: false shows everything", async () => {
    const command = `cat ${fileOf("plum9tree\n", "db_password")}`;
    expect((await box({ redact: false }).call("ssh_execute", { command })).output).toBe("plum9tree\n");
  });
});
