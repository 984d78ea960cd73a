import type { Identity } from "@evolver/server/protocol";
import { QueryClient, QueryClientProvider, useQuery } from "@tanstack/react-query";
import { createContext, type ReactNode, use, useState } from "react";
import { ApiError, type Request, requester } from "../api/request.ts";
import { Failure, Loading } from "../ui/states.tsx";
import { SignIn } from "./sign-in.tsx";
import { dropToken, savedToken, saveToken } from "./token.ts";

interface Session extends Identity {
  token: string;
  api: Request;
  /** The server enforces roles. The page only leaves out the controls that it would refuse. */
  canOperate: boolean;
  signOut(): void;
}

const Context = createContext<Session | undefined>(undefined);

export const useSession = (): Session => use(Context) as Session;

/** Shows its children to a token that the server accepts, and else asks for one. */
export function SessionGate({ children }: { children: ReactNode }): ReactNode {
  const [token, setToken] = useState(savedToken);
  const [refused, setRefused] = useState(false);
  function signIn(given: string, kept: boolean): void {
    saveToken(given, kept);
    setToken(given);
  }
  function leave(wasRefused: boolean): void {
    dropToken();
    setToken(undefined);
    setRefused(wasRefused);
  }
  if (!token) return <SignIn refused={refused} onSubmit={signIn} />;
  return (
    <Cache>
      <SignedIn token={token} leave={leave}>
        {children}
      </SignedIn>
    </Cache>
  );
}

/** It lives as long as the sign-in, so that one token never sees what another loaded. */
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
  leave(refused: boolean): void;
  children: ReactNode;
}

function SignedIn({ token, leave, children }: Props): ReactNode {
  const api = requester(token, () => leave(true));
  const { data, error, refetch } = useQuery({ queryKey: ["whoami"], queryFn: () => api("GET /api/whoami") });
  if (!data) return <main className="sign-in">{error ? <Failure error={error} retry={refetch} /> : <Loading />}</main>;
  const session = { ...data, token, api, canOperate: data.role === "operate", signOut: () => leave(false) };
  return <Context value={session}>{children}</Context>;
}
