// Chess on boardgame.io, with the least state that will do and its undo history off.
const { Chess } = require("chess.js");
const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const chess = {
  name: "chess",
  disableUndo: true,
  setup: () => ({ fen: new Chess().fen(), over: false }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play({ G }, uci) {
      const board = new Chess(G.fen);
      try {
        board.move({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });
      } catch {
        return INVALID_MOVE;
      }
      G.fen = board.fen();
      G.over = board.isGameOver();
    },
  },
  endIf: ({ G }) => G.over || undefined,
};

const db = process.env.STORE ? new FlatFile({ dir: process.env.STORE }) : undefined;
const server = Server({ games: [chess], db, origins: [] });

server.router.get("/moves/:id", async (context) => {
  const { log = [] } = await server.db.fetch(context.params.id, { log: true });
  context.body = log.filter(({ action }) => action.type === "MAKE_MOVE").map(({ action }) => action.payload.args[0]);
});

// It would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]), () => {
  // Every two minutes the file store reads all its files, and crashes on one that is half written.
  require("node-persist").defaultInstance?.stopExpiredKeysInterval();
});
