// Four seats take turns to bet two chips, on boardgame.io with its in-memory storage.
const NAME = "bets";

exports.serve = async (host) => {
  const { Server } = require("boardgame.io/server");
  const game = {
    name: NAME,
    setup: () => ({ moves: 0, pot: 0, stacks: Array(4).fill(1e6) }),
    turn: { minMoves: 1, maxMoves: 1 },
    moves: {
      bet({ G, playerID }, chips) {
        G.stacks[playerID] -= chips;
        G.pot += chips;
        G.moves += 1;
      },
    },
  };
  // It has no option for the host, but passes `port` on to Node, which also takes an address.
  const { appServer } = await Server({ games: [game], origins: [] }).run({
    port: { host, port: 0 },
  });
  return appServer.address().port;
};

exports.openTable = async (url, onTold) => {
  const { io } = require("socket.io-client");
  const post = async (path, body) => {
    const request = {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    return (await fetch(`${url}games/${NAME}/${path}`, request)).json();
  };
  const { matchID } = await post("create", { numPlayers: 4 });
  const seats = [];
  for (const playerID of "0123") {
    const joined = await post(`${matchID}/join`, { playerID, playerName: `Load ${playerID}` });
    const credentials = joined.playerCredentials;
    const socket = io(url + NAME, { transports: ["websocket"], forceNew: true });
    socket.emit("sync", matchID, playerID, credentials, 4);
    await new Promise((synced) => socket.once("sync", synced));
    socket.on("update", (_, state) => onTold(state.G.moves));
    const payload = { type: "bet", args: [2], playerID, credentials };
    seats.push((moves) =>
      socket.emit("update", { type: "MAKE_MOVE", payload }, moves, matchID, playerID),
    );
  }
  return seats;
};
