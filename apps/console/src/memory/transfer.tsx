import type { Api } from "@evolver/server/protocol";
import { Download, Upload } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { Link } from "wouter";
import { useWrite } from "../api/queries.ts";
import type { Request } from "../api/request.ts";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Button, Spinner } from "../ui/button.tsx";
import { Card } from "../ui/card.tsx";
import { DecisionButton, useJustReplaced } from "../ui/decision.tsx";
import { Failure, Notice } from "../ui/states.tsx";

interface Imported {
  file: File;
  replaced: boolean;
  report?: Api["POST /api/import/file"]["reply"];
  error?: unknown;
}

function DownloadButton({ label, load }: { label: string; load(api: Request): Promise<File> }): ReactNode {
  const download = useWrite(load, (file) => {
    const href = URL.createObjectURL(file);
    Object.assign(document.createElement("a"), { href, download: file.name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
  return (
    <>
      <Button icon={Download} busy={download.isPending} onClick={() => download.mutate()}>
        {label}
      </Button>
      <Failure error={download.error} />
    </>
  );
}

export function SkillDownload({ id }: { id: string }): ReactNode {
  const load = async (api: Request): Promise<File> =>
    new File([(await api("GET /api/memory/:id/skill", { id })).text], "SKILL.md", { type: "text/markdown" });
  return <DownloadButton label={useWords().transfer.skill} load={load} />;
}

export function Transfer(): ReactNode {
  const { transfer: words } = useWords();
  const { scope, canOperate } = useSession();
  const load = async (api: Request): Promise<File> =>
    new File([await api("GET /api/export")], `evolver-${scope}-${new Date().toISOString().slice(0, 10)}.jsonl`, {
      type: "application/x-ndjson",
    });
  return (
    <div className="stack narrow">
      <Card title={words.export} hint={words.exportHint}>
        <div className="row">
          <DownloadButton label={words.download} load={load} />
        </div>
      </Card>
      {canOperate && <Import />}
    </div>
  );
}

function Import(): ReactNode {
  const { transfer: words } = useWords();
  const picker = useRef<HTMLInputElement>(null);
  const [results, setResults] = useState<Imported[]>([]);
  // One at a time, so that of two files about the same thing the first is added and the second asked about.
  const upload = useWrite(async (api, { files, replaced }: { files: File[]; replaced: boolean }) => {
    if (!replaced) setResults(files.map((file) => ({ file, replaced })));
    for (const file of files) {
      const query = { name: file.name, replace: `${replaced}` as const };
      const result = await api("POST /api/import/file", { query, file }).then(
        (report) => ({ report }),
        (error: unknown) => ({ error }),
      );
      setResults((all) => all.map((each) => (each.file === file ? { file, replaced, ...result } : each)));
    }
  });
  const tooSoon = useJustReplaced(results.filter(({ replaced }) => replaced).length);
  return (
    <Card title={words.import} hint={words.importHint}>
      <input
        ref={picker}
        type="file"
        hidden
        multiple
        onChange={({ target }) => {
          upload.mutate({ files: [...(target.files ?? [])], replaced: false });
          // Or the same file could not be chosen again after it was mended.
          target.value = "";
        }}
      />
      <div className="row">
        <Button look="primary" icon={Upload} busy={upload.isPending} onClick={() => picker.current?.click()}>
          {words.choose}
        </Button>
        {results.some(({ report }) => report?.records) && <Link href="/memory/records">{words.seeRecords}</Link>}
      </div>
      <ul className="stack" aria-live="polite">
        {results.map((result, at) => (
          <li key={at} className="stack tight">
            <FileReport {...result} />
            {!result.replaced && !!result.report?.kept && (
              <Notice tone="warn">
                <span className="grow">{words.kept(result.report.kept)}</span>
                <DecisionButton
                  busy={upload.isPending}
                  tooSoon={tooSoon}
                  onClick={() => upload.mutate({ files: [result.file], replaced: true })}
                >
                  {words.replace}
                </DecisionButton>
              </Notice>
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function FileReport({ file, replaced, report, error }: Imported): ReactNode {
  const { transfer: words } = useWords();
  const unnamed = report ? report.problems - report.firstProblems.length : 0;
  return (
    <>
      <p>
        <strong>{file.name}</strong>{" "}
        {report ? <span className="muted">{words.report(report)}</span> : !error && <Spinner />}
      </p>
      {replaced && report?.formats.includes("export") && <Link href="/memory/proposals">{words.seeProposals}</Link>}
      {report?.firstProblems.map(({ line, field, message }, at) => (
        <Notice key={at} tone="bad">
          {message.startsWith("is no export")
            ? words.unknown
            : words.problem(line, [field, message].filter(Boolean).join(": "))}
        </Notice>
      ))}
      {unnamed > 0 && <p className="muted">{words.moreProblems(unnamed)}</p>}
      <Failure error={error} />
    </>
  );
}
