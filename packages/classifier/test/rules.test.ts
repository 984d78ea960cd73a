import { classifierKit } from "@evolver/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { operations, ruleClassifier, type Taxonomy } from "../src/index.ts";

const classifier = ruleClassifier();
const typeOf = async (query: string, commands?: string[]) => (await classifier.classify({ query, commands }))[0]?.type;

for (const { name, run } of classifierKit(() => classifier, { types: Object.keys(operations.types) })) test(name, run);

/** Model-labelled. */
const TASKS = {
  disk: [
    "/data is 97% full",
    "the backup volume ran out of inodes",
    "新硬盘怎么挂载",
    "/home 快没空间了",
    "日志把磁盘写满了",
  ],
  network: [
    "the gateway drops packets",
    "who is listening on 8443",
    "ping 不通数据库",
    "防火墙放行 8080",
    "外网访问不了",
  ],
  service: ["tomcat won't start", "is haproxy down?", "enable the unit at boot", "重启一下 mysql", "nginx 挂了"],
  install: [
    "apt has unmet dependencies",
    "get the latest version of git",
    "装个 htop",
    "卸载旧版 java",
    "yum 源不可用",
  ],
  process: ["terminate PID 991", "reap the defunct children", "把那个 python 杀掉", "哪个进程在跑"],
  memory: [
    "the JVM was OOM-killed",
    "grow the swap partition",
    "which process uses the most memory",
    "交换分区用满了",
    "哪个进程最占内存",
  ],
  log: ["rotate the nginx logs", "anything odd in dmesg?", "查看 nginx 的访问日志", "日志轮转没生效"],
  permission: ["make deploy the owner of /srv", "EACCES on upload", "给小王加 sudo", "脚本没有执行权限"],
  performance: ["the API got sluggish", "CPU is pegged", "机器特别卡", "负载突然飙高", "接口响应很慢"],
  config: ["set an environment variable for all shells", "edit the nginx config", "把时区改成上海", "调整内核参数"],
  general: ["thanks!", "write a haiku", "这台服务器是谁的", "谢谢", ""],
};

test.each(Object.entries(TASKS))("recognises %s tasks in English and Chinese", async (type, queries) => {
  const got = await Promise.all(queries.map(async (query) => [query, await typeOf(query)]));
  expect(got).toEqual(queries.map((query) => [query, type]));
});

test("does not see a word inside another", async () => {
  expect(await typeOf("a catalog of important programmes, with skill and support")).toBe("general");
});

test("ignores case, inflection and full-width letters", async () => {
  expect([await typeOf("REINSTALLING"), await typeOf("Partitions"), await typeOf("ＤＮＳ")]).toEqual([
    "install",
    "disk",
    "network",
  ]);
});

test("takes the complaint that follows a 'but'", async () => {
  expect([await typeOf("the disk is fine but DNS is not"), await typeOf("网络正常，但是内存不对")]).toEqual([
    "network",
    "memory",
  ]);
});

test("scores more evidence higher, and lists the runners-up", async () => {
  const [hint] = await classifier.classify({ query: "space" });
  const labels = await classifier.classify({ query: "the disk partition is slow" });
  expect(labels.map(({ type }) => type)).toEqual(["disk", "performance"]);
  expect(labels[0]?.score).toBeGreaterThan(hint?.score ?? 1);
});

describe("commands", () => {
  test.each([
    [["sudo /bin/df -h | sort"], "disk"],
    [["docker logs api"], "log"],
    [["mkfs.xfs /dev/sdb"], "disk"],
    [["echo df free ping"], "general"],
  ])("%j make a vague task %s", async (commands, type) => {
    expect(await typeOf("have a look", commands)).toBe(type);
  });

  test("do not outvote what the task says", async () => {
    expect(await typeOf("fix DNS", Array(30).fill("df"))).toBe("network");
  });
});

test("any text gives scores that add up to less than 1", async () => {
  const word = fc.oneof(fc.constantFrom(...Object.values(TASKS).flat()), fc.string({ unit: "binary" }));
  await fc.assert(
    fc.asyncProperty(fc.array(word), async (words) => {
      const labels = await classifier.classify({ query: words.join(" "), commands: words });
      expect(labels.reduce((sum, { score }) => sum + score, 0)).toBeLessThan(1);
    }),
  );
});

describe("a taxonomy of one's own", () => {
  const menu: Taxonomy = {
    types: {
      drink: { description: "Drinks", keywords: ["café", "чай", "お茶"] },
      food: { description: "Food", hints: ["cake"] },
    },
    fallback: "other",
    neutral: ["piece of cake"],
  };

  test.each([
    ["un CAFÉ", "drink"],
    ["один чай", "drink"],
    ["お茶をください", "drink"],
    ["two cakes", "food"],
    ["a piece of cake", "other"],
    ["disk full", "other"],
  ])("sorts %s as %s", async (query, type) => {
    expect((await ruleClassifier(menu).classify({ query }))[0]?.type).toBe(type);
  });

  test.each([
    [{ types: {}, fallback: "x" }, "at least one type"],
    [{ types: menu.types }, "fallback must name"],
    [{ types: { a: {} }, fallback: "x" }, "types.a.description"],
    [{ types: { a: { description: "", keyword: [] } }, fallback: "x" }, "types.a.keyword is not one of"],
    [{ types: { a: { description: "", hints: "b" } }, fallback: "x" }, "types.a.hints must be a list"],
  ])("is refused as %j", (taxonomy, message) => {
    expect(() => ruleClassifier(taxonomy as unknown as Taxonomy)).toThrow(message);
  });
});
