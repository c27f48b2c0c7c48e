import { url } from "../state/route";
import { Refusal } from "./refusal";

const PATIENCE_MS = 15_000;

interface Options {
  /** Sent as JSON, by POST. */
  body?: unknown;
  token?: string;
}

/** Fetches a path such as "api/tables". Every failure is thrown as a Refusal. */
export async function fetchOk(path: string, { body, token }: Options = {}): Promise<Response> {
  const response = await fetch(url(path), {
    method: body === undefined ? "GET" : "POST",
    headers: {
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch((cause) => {
    throw new Refusal("unreachable", String(cause));
  });
  if (response.ok) return response;
  // A proxy's own error page is not JSON.
  const error = (await response.json().catch(() => null))?.error;
  throw new Refusal(error?.code ?? "unreachable", error?.message ?? response.statusText, error);
}

export async function request<T>(path: string, options?: Options): Promise<T> {
  return (await fetchOk(path, options)).json();
}
