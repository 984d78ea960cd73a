import type { Page } from "@evolver/learn";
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
import type { Request } from "./request.ts";

export function useRead<T>(
  queryKey: unknown[],
  read: (api: Request) => Promise<T>,
  options?: Pick<UseQueryOptions<T>, "refetchInterval" | "placeholderData" | "gcTime">,
): UseQueryResult<T> {
  const { api } = useSession();
  return useQuery({ queryKey, queryFn: () => read(api), ...options });
}

/** The items of every page that has been asked for. */
export function usePages<T>(
  queryKey: unknown[],
  read: (api: Request, after: string | undefined) => Promise<Page<T>>,
): UseInfiniteQueryResult<T[]> {
  const { api } = useSession();
  return useInfiniteQuery({
    queryKey,
    queryFn: ({ pageParam }) => read(api, pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    placeholderData: keepPreviousData,
  });
}

/** A write. All that is on the page is read again, since one change may touch any record, count or proposal. */
export function useChange<In = void, Out = unknown>(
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
