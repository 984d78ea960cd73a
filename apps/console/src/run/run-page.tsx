import { Eye, ServerOff } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "../shell/preferences.tsx";
import { useSession } from "../shell/session.tsx";
import { Split } from "../ui/split.tsx";
import { Empty } from "../ui/states.tsx";
import { NewTask } from "./new-task.tsx";
import { RunList, useListAddress } from "./run-list.tsx";
import { Thread } from "./thread.tsx";

export function RunPage({ id }: { id?: string }): ReactNode {
  const { run: words } = useWords();
  const { canOperate, hosts } = useSession();
  const withFilters = useListAddress();
  const unable = canOperate ? { icon: ServerOff, ...words.noAgent } : { icon: Eye, ...words.watchOnly };
  const start = canOperate && hosts.length > 0 ? <NewTask /> : <Empty {...unable} />;
  return (
    <div className="run-page">
      <Split list={<RunList current={id} />} back={id && withFilters("/run")}>
        {id ? <Thread key={id} id={id} /> : start}
      </Split>
    </div>
  );
}
