import type { Identity } from "@evolver/server/protocol";
import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState, useSyncExternalStore } from "react";
import { ApiError, type Request, requester } from "../api/request.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { SignIn } from "./sign-in.tsx";
import { acceptToken, currentToken, offerToken, onTokenChange, refuseToken, signOut } from "./token.ts";

interface Session extends Identity {
  token: string;
  api: Request;
  /** The server enforces roles. The page only leaves out the controls that it would refuse. */
  canOperate: boolean;
  /** The server refused a newer token, such as one from an old link, so the saved token is used again. */
  usingSavedToken: boolean;
  signOut(): void;
}

const Context = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(Context) as Session;

/** Shows its children to a token that the server accepts, and else asks for one. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const token = useSyncExternalStore(onTokenChange, currentToken);
  const [refused, setRefused] = useState(false);
  function signIn(given: string, kept: boolean): void {
    setRefused(false);
    offerToken(given, kept);
  }
  if (!token) return <SignIn refused={refused} onSubmit={signIn} />;
  return (
    <Cache key={token}>
      <SignedIn token={token} refused={refused} setRefused={setRefused}>
        {children}
      </SignedIn>
    </Cache>
  );
}

/** A new query cache for each sign-in, so that one token never sees what another loaded. */
function Cache({ children }: { children: ReactNode }): ReactNode {
  const [client] = useState(() => {
    const retry = (failures: number, error: Error): boolean =>
      failures < 1 && error instanceof ApiError && (error.status === 0 || error.status >= 500);
    // The server is often on this machine, and then answers though the browser is offline.
    const networkMode = "always";
    return new QueryClient({ defaultOptions: { queries: { retry, networkMode }, mutations: { networkMode } } });
  });
  return <QueryClientProvider client={client}>{children}</QueryClientProvider>;
}

interface Props {
  token: string;
  /** The server has refused another token before this one. */
  refused: boolean;
  setRefused(refused: boolean): void;
  children: ReactNode;
}

function SignedIn({ token, refused, setRefused, children }: Props): ReactNode {
  const api = requester(token, () => {
    setRefused(true);
    refuseToken(token);
  });
  async function identify(): Promise<Identity> {
    const identity = await api("GET /api/whoami");
    if (acceptToken(token)) setRefused(false);
    return identity;
  }
  function leave(): void {
    setRefused(false);
    signOut();
  }
  const { data, error, refetch } = useQuery({ queryKey: ["whoami"], queryFn: identify });
  if (!data) return <main className="sign-in">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</main>;
  const session = {
    ...data,
    token,
    api,
    canOperate: data.role === "operate",
    usingSavedToken: refused,
    signOut: leave,
  };
  return <Context value={session}>{children}</Context>;
}
