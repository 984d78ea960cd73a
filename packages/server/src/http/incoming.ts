import { IncomingMessage } from "node:http";

/**
 * Java's HTTP client offers `Upgrade: h2c` with every request. Node hands any such offer to the WebSocket listener,
 * which refuses it, so here only a WebSocket counts as an upgrade and the rest are answered as usual.
 */
export class Incoming extends IncomingMessage {
  get upgrade(): boolean {
    const { upgrade, connection = "" } = this.headers;
    return upgrade?.toLowerCase() === "websocket" && /\bupgrade\b/i.test(connection);
  }

  set upgrade(_offered: boolean) {}
}
