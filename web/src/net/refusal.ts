/** The server's "no" to a request or a command. The code `unreachable` is the page's own. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    /** The whole error as it was sent, for codes that come with figures. */
    readonly body: Record<string, unknown> = {},
  ) {
    super(message);
  }
}
