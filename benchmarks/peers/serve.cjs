// Runs a peer's server on loopback, and prints its address. Usage: serve.cjs PEER
const HOST = "127.0.0.1";

require(`./${process.argv[2]}.cjs`)
  .serve(HOST)
  .then((port) => console.log(JSON.stringify({ urls: [`http://${HOST}:${port}/`] })));
