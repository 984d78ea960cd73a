import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { needs } from "@evolver/test-rig/needs";
import { describe, expect, test } from "vitest";
import { BIN, fixed, newUser } from "./user.ts";

/** Enough that a second copy of the store does not fit into the room that a full disk leaves. */
const OTHERS = Array.from({ length: 150 }, (_, i) =>
  fixed(`other-${i}`, "the journal has filled the disk", "journalctl --vacuum-size=200M", {
    answer: `Freed space, run ${i}. `.repeat(150),
  }),
);

/** Moves the store onto a small disk, fills all but 256 KiB of that, runs the command, and moves the store back. */
const ON_A_FULL_DISK = `cp -a saved/. store && head -c 256k /dev/zero > store/room
cat /dev/zero > store/filler 2> /dev/null; rm store/room
"$@"; code=$?
rm -r store/filler saved && cp -a store saved && exit $code`;

describe.each(["sqlite", "jsonl"])("on %s", (kind) => {
  async function setUp() {
    const user = newUser();
    const [folder, saved] = [join(user.home, "store"), join(user.home, "saved")];
    user.env.EVOLVER_STORE = kind === "sqlite" ? `sqlite:${folder}/memory.db` : `jsonl:${folder}`;
    await user.learn([fixed("e1", "the quokka queue is stuck", "quokkactl flush"), ...OTHERS]);
    const [{ id }] = (await user.json(["memory", "search", "quokka"])).items;
    const copy = (from, to) => {
      rmSync(to, { recursive: true, force: true });
      cpSync(from, to, { recursive: true });
    };
    const under = ([program, ...options], args) =>
      spawnSync(program, [...options, process.execPath, BIN, ...args], {
        cwd: user.home,
        env: user.env,
        encoding: "utf8",
      });
    return {
      ...user,
      id,
      under,
      save: () => copy(folder, saved),
      restore: () => copy(saved, folder),
      onDisk: () => readdirSync(folder).some((name) => readFileSync(join(folder, name)).includes("uokka")),
      onFullDisk(args) {
        copy(folder, saved);
        const disk = ["--size", `${16 * 1024 * 1024}`, "--tmpfs", folder];
        const result = under(["bwrap", "--dev-bind", "/", "/", ...disk, "sh", "-c", ON_A_FULL_DISK, "sh"], args);
        copy(saved, folder);
        return result;
      },
    };
  }

  test.skipIf(!needs("strace", "apt-get install strace"))(
    "wherever forget is killed, running it again erases the text",
    { timeout: 300_000 },
    async () => {
      const { id, under, save, restore, onDisk, evolver, json } = await setUp();
      save();
      let finishedByAnother = 0;
      for (let sync = 1; ; sync++) {
        restore();
        const kill = `inject=fsync,fdatasync:signal=KILL:when=${sync}`;
        const first = under(["strace", "-o", "/dev/null", "-e", kill], ["memory", "forget", id]);
        if (first.signal !== "SIGKILL") {
          expect([first.status, onDisk()]).toEqual([0, false]);
          break;
        }
        if (finishedByAnother === 0 && onDisk() && (await evolver(["memory", "show", id])).code === 1) {
          finishedByAnother++;
          expect(onDisk()).toBe(false);
        }
        expect(await json(["memory", "forget", id]), `sync ${sync}`).toMatchObject({ forgotten: [id] });
        expect(onDisk(), `sync ${sync}`).toBe(false);
      }
      expect(finishedByAnother).toBe(1);
      expect((await json(["episodes", "list", "--limit", "200"])).items).toHaveLength(OTHERS.length);
    },
  );

  describe.skipIf(!needs("bwrap", "apt-get install bubblewrap"))("with a full disk", { timeout: 120_000 }, () => {
    test("forget fails, and every command says so until there is room", async () => {
      const { id, onFullDisk, onDisk, evolver } = await setUp();
      const unfinished = (level) => expect.stringContaining(`${level}: What was deleted is not yet erased`);
      const first = onFullDisk(["memory", "forget", id]);
      expect(first).toMatchObject({ status: 1, stdout: "", stderr: unfinished("error") });
      expect(first.stderr).toContain("Began to erase 1 record and 1 episode");
      const why = "not yet erased";
      expect(onFullDisk(["memory", "forget", id])).toMatchObject({ status: 1, stderr: expect.stringContaining(why) });
      expect(onFullDisk(["memory", "list"])).toMatchObject({ status: 0, stderr: unfinished("warning") });
      expect(onFullDisk(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringMatching(`✗ store.*${why}`) });
      expect(onDisk()).toBe(true);

      expect(await evolver(["stats"])).toMatchObject({ code: 0, stderr: "" });
      expect(onDisk()).toBe(false);
      expect((await evolver(["doctor"])).code).toBe(0);
      expect((await evolver(["memory", "forget", id])).code).toBe(0);
    });

    test("reset either erases or fails, and succeeds once there is room", async () => {
      const { onFullDisk, onDisk, evolver } = await setUp();
      expect(onFullDisk(["reset", "--yes"]).status === 0 && onDisk()).toBe(false);
      expect((await evolver(["reset", "--yes"])).code).toBe(0);
      expect(onDisk()).toBe(false);
    });
  });
});
