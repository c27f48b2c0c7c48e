const PING_AFTER_MS = 2500;
const DEAD_AFTER_MS = 7000;
/** How long a socket has to answer once the phone wakes or the network returns. */
const WAKE_GRACE_MS = 1500;
const LONGEST_RETRY_MS = 4000;

interface Handlers {
  opened(): void;
  received(message: unknown): void;
  lost(): void;
}

/** A JSON WebSocket that notices when it has gone silent, and reopens until it is closed. */
export class LastingSocket {
  private socket: WebSocket | null = null;
  private heardAt = 0;
  private retryAt = 0;
  private failures = 0;
  private readonly listeners = new AbortController();
  private readonly watchdog = setInterval(() => this.check(), 250);
  private pinged = false;

  constructor(
    private readonly address: string,
    private readonly handlers: Handlers,
  ) {
    const { signal } = this.listeners;
    for (const wake of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(wake, () => document.hidden || this.wake(), { signal });
    }
    this.open();
  }

  /** Does nothing while the socket is down. */
  send(message: unknown): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close(): void {
    clearInterval(this.watchdog);
    this.listeners.abort();
    this.drop();
  }

  private open(): void {
    this.socket = new WebSocket(this.address);
    this.heardAt = Date.now();
    this.pinged = false;
    this.socket.onopen = () => this.handlers.opened();
    this.socket.onclose = () => this.lose();
    this.socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.heardAt = Date.now();
      this.pinged = false;
      // A server that only refuses us is not a reason to retry faster.
      if (message.type !== "error") this.failures = 0;
      this.handlers.received(message);
    };
  }

  private drop(): void {
    if (!this.socket) return;
    this.socket.onopen = this.socket.onclose = this.socket.onmessage = null;
    this.socket.close();
    this.socket = null;
  }

  private lose(): void {
    this.drop();
    // The random part keeps a whole room from returning in the same instant.
    const wait = Math.min(LONGEST_RETRY_MS, 200 * 2 ** this.failures++);
    this.retryAt = Date.now() + wait * (0.5 + Math.random() / 2);
    this.handlers.lost();
  }

  private check(): void {
    const now = Date.now();
    if (!this.socket) {
      if (now >= this.retryAt) this.open();
    } else if (now - this.heardAt > PING_AFTER_MS && !this.pinged) {
      // Timers stall in a hidden tab, so silence counts only from the ping.
      this.ping(DEAD_AFTER_MS - PING_AFTER_MS);
    } else if (now - this.heardAt > DEAD_AFTER_MS) {
      this.lose();
    }
  }

  private ping(graceMs: number): void {
    this.pinged = true;
    this.heardAt = Date.now() + graceMs - DEAD_AFTER_MS;
    this.send({ type: "ping" });
  }

  private wake(): void {
    this.failures = 0;
    if (!this.socket) this.open();
    else if (this.socket.readyState === WebSocket.OPEN) this.ping(WAKE_GRACE_MS);
  }
}
