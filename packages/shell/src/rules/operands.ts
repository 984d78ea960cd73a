import { lookUp, type Table } from "../table.ts";

/** Kinds of Kubernetes resources by their short names. Plurals and API groups are dropped by rule. */
const KINDS: Table<string> = {
  ns: "namespace",
  po: "pod",
  no: "node",
  svc: "service",
  deploy: "deployment",
  ds: "daemonset",
  sts: "statefulset",
  rs: "replicaset",
  rc: "replicationcontroller",
  cm: "configmap",
  cj: "cronjob",
  ing: "ingress",
  pv: "persistentvolume",
  pvc: "persistentvolumeclaim",
  sa: "serviceaccount",
  sc: "storageclass",
  "crd crds": "customresourcedefinition",
  hpa: "horizontalpodautoscaler",
  pdb: "poddisruptionbudget",
  netpol: "networkpolicy",
  quota: "resourcequota",
};
const LONG_KINDS = [
  ...Object.values(KINDS),
  "secret",
  "job",
  "role",
  "rolebinding",
  "clusterrole",
  "clusterrolebinding",
];

const SIGNALS: Table<string> = { 1: "HUP", 2: "INT", 3: "QUIT", 6: "ABRT", 9: "KILL", 15: "TERM", 19: "STOP" };

/** `ns/a`, `Namespaces` and `deploy.apps,svc` name their kinds in other ways. */
export function resources(text: string): string[] {
  const [kinds = "", ...name] = text.split("/");
  const named = kinds.split(",").map(kindOf);
  return named.some(Boolean) ? [...named.map((kind, at) => kind ?? kinds.split(",")[at] ?? ""), ...name] : [text];
}

function kindOf(text: string): string | undefined {
  const word = text.toLowerCase().replace(/(\.v\d\w*)?\.(apps|batch|policy|autoscaling|[a-z.]{1,40}\.k8s\.io)$/, "");
  const singulars = [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")];
  return lookUp(KINDS, word) ?? singulars.find((each) => LONG_KINDS.includes(each));
}

/** To `git push`, `+main` forces, `:main` deletes, and `HEAD:refs/heads/main` is a push to `main`. */
export function refspec(text: string): string[] {
  if (/^[^@:]*@[^:]*:|:\/\//.test(text)) return [text];
  const spec = text.replace(/^\+/, "");
  const target = spec.slice(spec.indexOf(":") + 1).replace(/^refs\/heads\//, "");
  return [...(spec === text ? [] : ["--force"]), ...(/^:./.test(spec) ? ["--delete"] : []), target];
}

export function unitOf(text: string): string[] {
  return [text.replace(/\.service$/, "").replace(/^sshd$/, "ssh")];
}

/** `9`, `kill` and `SIGKILL` are `KILL`. */
export function signalOf(text: string, option = "-s"): string {
  if (!/^-s$|^--signal$/.test(option)) return text;
  return lookUp(SIGNALS, text) ?? text.toUpperCase().replace(/^SIG/, "");
}

/** `0777` and `a+rwx` are `777`. */
export function modeOf(text: string): string[] {
  const permissions = /^(?:a|ugo)[+=](rwx)$|^(?:a|ugo)=(r?w?x?)$/.exec(text);
  if (!permissions) return [text.replace(/^0+(?=[0-7]{3}$)/, "")];
  const letters = permissions[1] ?? permissions[2] ?? "";
  const digit = 4 * Number(letters.includes("r")) + 2 * Number(letters.includes("w")) + Number(letters.includes("x"));
  return [`${digit}`.repeat(3)];
}

/** `nginx=1.2` and `requests==2.0` name a package, and then its version. */
export function withoutVersion(text: string): string[] {
  return text.split(/==?/);
}

/** `root@DB-1` is `-l root db-1`. */
export function sshTarget(text: string): string[] {
  const at = text.lastIndexOf("@");
  return [...(at < 0 ? [] : ["-l", text.slice(0, at)]), text.slice(at + 1).toLowerCase()];
}

/** For the commands of a database, in which case, spacing and a last semicolon mean nothing. */
export function anyCase(text: string): string {
  return text.toLowerCase().split(/\s+/).join(" ").trim().replace(/ ?;$/, "");
}
