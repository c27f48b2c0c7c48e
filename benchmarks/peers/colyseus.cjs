// Four seats take turns to bet two chips, on Colyseus, with one shared patch for each move.
const NAME = "bets";

exports.serve = async (host) => {
  const { Room, Server } = require("@colyseus/core");
  const { schema } = require("@colyseus/schema");
  const { WebSocketTransport } = require("@colyseus/ws-transport");
  const State = schema({ moves: "uint32", pot: "uint32", stacks: ["uint32"] });

  class Table extends Room {
    maxClients = 4;

    onCreate() {
      this.state = new State({ moves: 0, pot: 0 });
      this.state.stacks = Array(4).fill(1e6);
      this.patchRate = null;
      this.onMessage("bet", (client, chips) => this.bet(this.clients.indexOf(client), chips));
    }

    bet(seat, chips) {
      if (seat !== this.state.moves % 4) return;
      this.state.stacks[seat] -= chips;
      this.state.pot += chips;
      this.state.moves += 1;
      this.broadcastPatch();
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define(NAME, Table);
  await server.listen(0, host);
  return transport.server.address().port;
};

exports.openTable = async (url, onTold) => {
  const { Client } = require("colyseus.js");
  const client = new Client(url);
  const rooms = [];
  while (rooms.length < 4) {
    const room = await (rooms[0] ? client.joinById(rooms[0].roomId) : client.create(NAME));
    await new Promise((synced) => room.onStateChange.once(synced));
    room.onStateChange((state) => onTold(state.moves));
    rooms.push(room);
  }
  return rooms.map((room) => () => room.send("bet", 2));
};
