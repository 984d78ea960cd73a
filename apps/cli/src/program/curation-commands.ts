import { AFTER, KIND, LIMIT, REPLACE, TYPE, YES } from "./flags.ts";
import { labelFlag } from "./label-flag.ts";
import { assignment, type Flag, type GroupSpec, repeated } from "./spec.ts";

const many = (syntax: string, help: string): Flag => ({ syntax, help: `${help}; repeat for more`, parse: repeated });

const FROM: Flag = { syntax: "--from <version>", help: "change nothing if the record is no longer at this version" };

const RECORD_FLAGS: Flag[] = [
  { syntax: "--problem <text>", help: "a lesson's problem, in general words" },
  { syntax: "--cause <text>", help: "why the problem arises" },
  many("--confirm <command>", "a command that tells whether this is the problem"),
  { syntax: "--expect <text>", help: "what the confirm's output has when it is" },
  many("--command <command>", "a command of the fix, with any {{slots}}, or the one that a preference refuses"),
  many("--check <command>", "a command that shows that the fix worked"),
  many("--avoid <command>", "a command that does not help"),
  { syntax: "--reason <text>", help: "why a command is avoided or refused" },
  { syntax: "--note <text>", help: "a lesson's advice, in a sentence" },
  { syntax: "--type <type>", help: "the task type" },
];

const RECORD_FILTERS: Flag[] = [
  KIND,
  TYPE,
  { syntax: "--pinned", help: "only pinned records" },
  { syntax: "--host <host>", help: "only records that are about this host, or were tried on it" },
  labelFlag("only records that have this label, or were tried with it"),
  LIMIT,
  AFTER,
];

const memory: GroupSpec = {
  name: "memory",
  summary: "List, add, edit and forget records",
  commands: [
    {
      usage: "list",
      summary: "List records, the latest first",
      flags: RECORD_FILTERS,
      examples: ["memory list --kind lesson --type disk"],
      load: async () => (await import("../commands/memory-read.ts")).list,
    },
    {
      usage: "search <text...>",
      summary: "Find records by words, parts of words, host or id, the best match first",
      flags: RECORD_FILTERS,
      examples: ["memory search nginx"],
      load: async () => (await import("../commands/memory-read.ts")).search,
    },
    {
      usage: "show <id>",
      summary: "Show a record and its evidence",
      examples: ["memory show lesson-4k2p9x"],
      load: async () => (await import("../commands/memory-read.ts")).show,
    },
    {
      usage: "add <text...>",
      summary: "Add a fact or, with commands, a lesson for the task that the text names",
      flags: [
        { syntax: "--kind <kind>", help: "what to add", choices: ["fact", "lesson", "preference"] },
        { syntax: "--host <host>", help: "the only host that it holds for" },
        labelFlag("where a lesson or rule applies, such as role=web, or whose it or a fact is: user=NAME"),
        ...RECORD_FLAGS,
        REPLACE,
      ],
      examples: [
        'memory add "api port is 8080" --host web-1',
        'memory add "Drain a service before you restart it" --kind preference --label site=fra',
        'memory add "the journal fills the disk" --command "journalctl --vacuum-size=500M" --check "df -h /"',
        'memory add "a service will not start" --cause "a stale lock" --confirm "ls /run/{{service}}" --expect lock --command "rm /run/{{service}}/lock"',
      ],
      load: async () => (await import("../commands/memory-write.ts")).add,
    },
    {
      usage: "edit <id>",
      summary: "Change a record: by flags, or without any in your editor",
      flags: [
        many("--task <text>", "a wording of the task"),
        ...RECORD_FLAGS,
        { syntax: "--host <host>", help: 'the only host that a lesson holds for, or "" for any' },
        labelFlag("set a lesson's label"),
        many("--unlabel <name>", "remove a lesson's label"),
        { syntax: "--text <text>", help: "a fact's sentence" },
        { syntax: "--value <value>", help: "a fact's value" },
        { syntax: "--description <text>", help: "a skill's description" },
        {
          syntax: "--field <name=value>",
          help: "any field that can be edited, such as checkShows=active; repeat for more, or for a list",
          parse: (text, previous: string[][] = []) => [...previous, assignment(text, "checkShows=active")],
        },
        FROM,
      ],
      examples: ['memory edit lesson-4k2p9x --note "drain the node first"', "memory edit lesson-4k2p9x"],
      load: async () => (await import("../commands/memory-write.ts")).edit,
    },
    {
      usage: "pin <id>",
      summary: "Keep the learner from changing a record",
      examples: ["memory pin lesson-4k2p9x"],
      load: async () => (await import("../commands/memory-write.ts")).pin,
    },
    {
      usage: "unpin <id>",
      summary: "Take a record's pin away",
      examples: ["memory unpin lesson-4k2p9x"],
      load: async () => (await import("../commands/memory-write.ts")).unpin,
    },
    {
      usage: "forget <ids...>",
      summary: "Erase records and the episodes that only they came from",
      flags: [YES, { syntax: "--dry-run", help: "only show what would go, and what would stay" }],
      examples: ["memory forget fact-7d1m3q", "memory forget lesson-4k2p9x --dry-run"],
      load: async () => (await import("../commands/forget.ts")).forget,
    },
    {
      usage: "history <id>",
      summary: "Show a record's versions, and what each changed",
      examples: ["memory history fact-7d1m3q"],
      load: async () => (await import("../commands/memory-read.ts")).history,
    },
    {
      usage: "rollback <id> [version]",
      summary: "Restore a version: by default the one before",
      flags: [FROM],
      examples: ["memory rollback lesson-4k2p9x", "memory rollback lesson-4k2p9x 2"],
      load: async () => (await import("../commands/memory-write.ts")).rollback,
    },
    {
      usage: "review",
      summary: "Go through the proposals that wait for a person",
      flags: [many("--approve <id>", "accept a proposal"), many("--reject <id>", "turn a proposal down")],
      examples: ["memory review", "memory review --approve proposal-9s0w2e"],
      load: async () => (await import("../commands/review.ts")).review,
    },
    {
      usage: "mirror <folder>",
      summary: "Write the memory as Markdown files; import brings edits back",
      examples: ["memory mirror ./memory"],
      load: async () => (await import("../commands/transfer.ts")).mirror,
    },
  ],
};

const episodes: GroupSpec = {
  name: "episodes",
  summary: "Look at recorded runs",
  commands: [
    {
      usage: "list",
      summary: "List episodes, the latest first",
      flags: [
        { syntax: "--state <state>", help: "only this state", choices: ["pending", "learned", "set-aside"] },
        {
          syntax: "--outcome <outcome>",
          help: "only this outcome, after any feedback",
          choices: ["success", "failure", "unknown"],
        },
        { syntax: "--host <host>", help: "only runs on this host, alone or in a group" },
        {
          syntax: "--since <time>",
          help: "from this date or time in UTC, or this long ago: 2026-03-01, today, 12h, 7d",
        },
        { syntax: "--until <time>", help: "up to and including this date or time" },
        { syntax: "--search <text>", help: "an id, or words in the task, commands, output or answer" },
        LIMIT,
        AFTER,
      ],
      examples: ["episodes list --outcome failure --host web-1 --since 7d", 'episodes list --search "no space"'],
      load: async () => (await import("../commands/episodes.ts")).list,
    },
    {
      usage: "show <id>",
      summary: "Show an episode, or the last, with what it taught",
      examples: ["episodes show last"],
      load: async () => (await import("../commands/episodes.ts")).show,
    },
    {
      usage: "retry",
      summary: "Learn the episodes that were set aside",
      examples: ["episodes retry"],
      load: async () => (await import("../commands/episodes.ts")).retry,
    },
  ],
};

const skills: GroupSpec = {
  name: "skills",
  summary: "List skills, and move them as SKILL.md folders",
  commands: [
    {
      usage: "list",
      summary: "List skills",
      examples: ["skills list"],
      load: async () => (await import("../commands/skills.ts")).list,
    },
    {
      usage: "show <name>",
      summary: "Show a skill, by its name or id",
      examples: ["skills show rotate-app-logs"],
      load: async () => (await import("../commands/skills.ts")).show,
    },
    {
      usage: "export <folder>",
      summary: "Write each skill as an Agent Skills folder",
      examples: ["skills export .claude/skills"],
      load: async () => (await import("../commands/transfer.ts")).exportSkillFolders,
    },
    {
      usage: "import <path>",
      summary: "Read a SKILL.md, or the skills in a folder",
      flags: [REPLACE],
      examples: ["skills import .claude/skills"],
      load: async () => (await import("../commands/transfer.ts")).importMemory,
    },
  ],
};

const evomap: GroupSpec = {
  name: "evomap",
  summary: "See which actions work in which situations",
  commands: [
    {
      usage: "show [situation]",
      summary: "Rank the options for a task type or an error, or for all",
      flags: [LIMIT],
      examples: ["evomap show disk"],
      load: async () => (await import("../commands/evomap.ts")).show,
    },
    {
      usage: "recommend <task...>",
      summary: "Rank the options for a task",
      examples: ['evomap recommend "the disk is full"'],
      load: async () => (await import("../commands/evomap.ts")).recommend,
    },
    {
      usage: "tools",
      summary: "Show the success rate of each tool and program",
      flags: [LIMIT],
      examples: ["evomap tools"],
      load: async () => (await import("../commands/evomap.ts")).tools,
    },
    {
      usage: "patterns",
      summary: "Show what works on nearly every channel",
      examples: ["evomap patterns"],
      load: async () => (await import("../commands/evomap.ts")).patterns,
    },
  ],
};

const soul: GroupSpec = {
  name: "soul",
  summary: "Read and edit the agent's identity and principles",
  commands: [
    {
      usage: "show",
      summary: "Print Soul.md",
      examples: ["soul show > Soul.md"],
      load: async () => (await import("../commands/soul.ts")).show,
    },
    {
      usage: "edit [file]",
      summary: "Take identity and principles from a Soul.md or -, or edit them in your editor",
      examples: ["soul edit", "soul edit Soul.md"],
      load: async () => (await import("../commands/soul.ts")).edit,
    },
  ],
};

export const curationCommands: GroupSpec[] = [memory, episodes, skills, evomap, soul];
