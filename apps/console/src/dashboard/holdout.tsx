import type { Holdout } from "@evolver/learn";
import type { ReactNode } from "react";
import { useFormats, useWords } from "../shell/preferences.tsx";
import { Card, Table } from "../ui/card.tsx";
import { Meter } from "../ui/marks.tsx";
import { Notice } from "../ui/states.tsx";
import { METRICS } from "./metrics.ts";

export function HoldoutCard({ holdout }: { holdout?: Holdout }): ReactNode {
  const { holdout: words, dashboard } = useWords();
  const { exact } = useFormats();
  if (!holdout) return <Card title={words.title} hint={words.off} />;
  return (
    <Card title={words.title} hint={words.hint}>
      {holdout.difference ? <Difference {...holdout.difference} /> : <Notice>{words.tooFew(holdout.needed)}</Notice>}
      <Table
        head={[words.arm, words.known, dashboard.metrics.successRate, dashboard.metrics.steps]}
        rows={(["shown", "withheld"] as const).map((arm) => [
          words[arm],
          exact(holdout[arm].successes + holdout[arm].failures),
          <Meter key={arm} share={holdout[arm].successRate} />,
          exact(METRICS.steps(holdout[arm])),
        ])}
      />
    </Card>
  );
}

function Difference({ value, low, high }: NonNullable<Holdout["difference"]>): ReactNode {
  const { holdout: words } = useWords();
  const { points } = useFormats();
  const tone = (low > 0 && "good") || (high < 0 && "bad") || "plain";
  const reach = Math.max(-low, high, 0.01) * 1.15;
  const x = (share: number): string => `${50 + (50 * share) / reach}%`;
  return (
    <div>
      <p className={`figure ${tone}`}>{words.points(points(value))}</p>
      <p className="muted">
        {words.interval(points(low), points(high))} {words.verdicts[tone]}
      </p>
      <svg className={`interval ${tone}`} aria-hidden="true">
        <line className="axis" x1="0" x2="100%" y1="20" y2="20" />
        <line className="axis" x1="50%" x2="50%" y1="8" y2="32" />
        <text x="50%" y="46">
          0
        </text>
        <line className="span" x1={x(low)} x2={x(high)} y1="20" y2="20" />
        <circle cx={x(value)} cy="20" r="6" />
      </svg>
    </div>
  );
}
