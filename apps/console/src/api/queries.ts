import type { Page } from "@evolver/learn";
import type { Api } from "@evolver/server/protocol";
import {
  keepPreviousData,
  type UseInfiniteQueryResult,
  type UseMutationResult,
  type UseQueryOptions,
  type UseQueryResult,
  useInfiniteQuery,
  useMutation,
  useQuery,
  useQueryClient,
} from "@tanstack/react-query";
import { useSession } from "../shell/session.tsx";
import type { Reply, Request, RequestParts } from "./request.ts";

/** The reply of a route that changes nothing, cached under the route's name and its parts. */
export function useRead<Name extends keyof Api>(
  route: Name,
  parts?: RequestParts<Name>,
  options?: Pick<UseQueryOptions<Reply<Name>>, "refetchInterval" | "placeholderData" | "gcTime" | "enabled">,
): UseQueryResult<Reply<Name>> {
  const { api } = useSession();
  return useQuery({ queryKey: [route, parts], queryFn: () => api(route, parts), ...options });
}

/** The items of every page that has been asked for. */
export function usePages<T>(
  queryKey: unknown[],
  read: (api: Request, after: string | undefined) => Promise<Page<T>>,
): UseInfiniteQueryResult<{ items: T[] }> {
  const { api } = useSession();
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(api, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => ({ items: pages.flatMap((page) => page.items) }),
    placeholderData: keepPreviousData,
  });
}

/** A write. All that is on the page is read again, since one change may touch any record, count or proposal. */
export function useWrite<In = void, Out = unknown>(
  write: (api: Request, input: In) => Promise<Out>,
  onDone?: (result: Out) => void,
): UseMutationResult<Out, Error, In> {
  const { api } = useSession();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (input: In) => write(api, input),
    onSuccess: (result) => onDone?.(result),
    onSettled: () => client.invalidateQueries(),
  });
}
