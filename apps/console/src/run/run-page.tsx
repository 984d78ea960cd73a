import type { Run } from "@evolver/server/protocol";
import { History, Lock, Plus, ServerOff } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useLive } from "../api/live.tsx";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Time } from "../ui/marks.tsx";
import { Item, Split } from "../ui/split.tsx";
import { Empty, Loading } from "../ui/states.tsx";
import { NewTask } from "./new-task.tsx";
import { RunState, RunView } from "./run-view.tsx";

export function RunPage({ id }: { id?: string }): ReactNode {
  const { run: words } = useWords();
  const { runs } = useLive();
  const { canOperate, hosts } = useSession();
  if (!canOperate) return <Empty icon={Lock} {...words.operatorsOnly} />;
  if (hosts.length === 0 && !id) return <Empty icon={ServerOff} {...words.noAgent} />;
  const run = runs?.find((each) => each.id === id);
  const gone = (
    <Empty icon={History} {...words.gone}>
      <Link href={`/memory/episodes/${id}`}>{words.openEpisode}</Link>
    </Empty>
  );
  return (
    <div className="run-page">
      <Split list={<RunList runs={runs} current={id} />} back={id && "/run"}>
        {!id && <NewTask />}
        {run && <RunView key={id} run={run} />}
        {id && !run && (runs ? gone : <Loading />)}
      </Split>
    </div>
  );
}

function RunList({ runs, current }: { runs?: Run[]; current?: string }): ReactNode {
  const { run: words } = useWords();
  return (
    <>
      <div className="heading">
        <h2>{words.recent}</h2>
        {current && (
          <Link className="button" href="/run">
            <Plus /> {words.newTask}
          </Link>
        )}
      </div>
      {!runs && <Loading />}
      {runs?.length === 0 && <p className="muted">{words.noRuns}</p>}
      <ul className="items">
        {runs?.map((run) => (
          <Item key={run.id} href={`/run/${run.id}`} current={run.id === current} title={run.query}>
            <RunState run={run} />
            <span>{run.host}</span>
            <Time at={run.startedAt} />
          </Item>
        ))}
      </ul>
    </>
  );
}
