// Loads a peer's server through its own client. Usage: drive.cjs PEER URL TABLES
// Once seated it prints a line. Then it plays flat out for each number of seconds that it reads,
// and prints the moves made.
const { createInterface } = require("node:readline");

const [peer, url, count] = process.argv.slice(2);
const { openTable } = require(`./${peer}.cjs`);

async function seatTable() {
  let moves = 0;
  let untold = 0;
  let allTold;
  const seats = await openTable(url, (heard) => {
    if (heard !== moves + 1) throw new Error(`heard of move ${heard} after move ${moves}`);
    untold -= 1;
    if (untold === 0) allTold();
  });
  return async function play(until) {
    const before = moves;
    for (; performance.now() < until; moves += 1) {
      untold = seats.length;
      await new Promise((resolve) => {
        allTold = resolve;
        seats[moves % seats.length](moves);
      });
    }
    return moves - before;
  };
}

async function main() {
  const tables = [];
  while (tables.length < Number(count)) tables.push(await seatTable());
  console.log("seated");
  const orders = createInterface({ input: process.stdin }).on("close", () => process.exit());
  for await (const seconds of orders) {
    const until = performance.now() + 1000 * Number(seconds);
    const moves = await Promise.all(tables.map((play) => play(until)));
    console.log(String(moves.reduce((sum, more) => sum + more)));
  }
}

main();
