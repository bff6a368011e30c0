// Reads a list of URLs and prints, for each, what pzprjs sees in it; null for a type that it lacks.
const pzpr = require(process.argv[2]);
const urls = JSON.parse(require("fs").readFileSync(0, "utf8"));

// pzprjs counts half cells from the outer edge.
const place = (piece) => [(piece.by + 1) / 2, (piece.bx + 1) / 2];
const list = (pieces, describe) => Array.from(pieces || [], (piece) => [...place(piece), describe(piece)]);

function view(url) {
  if (!pzpr.variety.exists(url.split("?")[1].split("/")[0])) return null;
  const puzzle = new pzpr.Puzzle().open(url);
  const board = puzzle.board;
  const describe = ({ qnum, qnum2, qnums, qdir, ques }) => ({ qnum, qnum2, qnums, qdir, ques });
  return {
    version: pzpr.version,
    url: puzzle.getURL(),
    cells: list([...Array.from(board.cell), ...Array.from(board.excell)], describe),
    borders: list(board.border, (border) => border.ques === 1),
    corners: list(board.cross, (cross) => cross.qnum === 1),
    dots: list(board.dots || board.star, (dot) => (dot.getDot ? dot.getDot() : dot.getStar()) > 0),
    rooms: list(board.cell, (cell) => cell.room?.top?.qnum),
    shapes: (board.shapes || []).map((shape) => (shape.buildBits(), [shape.w, shape.bits])),
  };
}

console.log(JSON.stringify(urls.map(view)));
