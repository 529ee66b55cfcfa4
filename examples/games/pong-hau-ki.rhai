// Pong hau k'i: slide one of your two pieces along a line to the empty point. Whoever cannot, loses.
// Play can go round for ever, and does if both players are careful.
//
//     tollens game play examples/games/pong-hau-ki.rhai

// The points that each point is joined to. `draw` shows how they lie.
const NEIGHBOURS = [[2, 3], [2, 4], [0, 1, 3, 4], [0, 2, 4], [1, 2, 3]];

fn initial_position() {
    #{ points: ["X", "X", ".", "O", "O"], turn: "X" }
}

// A move is the point to slide from, counted from 1.
fn generate_moves(position) {
    let empty = position.points.index_of(".");
    NEIGHBOURS[empty].filter(|point| position.points[point] == position.turn).map(|point| point + 1)
}

fn do_move(position, from) {
    let empty = position.points.index_of(".");
    position.points[empty] = position.turn;
    position.points[from - 1] = ".";
    position.turn = if position.turn == "X" { "O" } else { "X" };
    position
}

// A player who has no move loses in any case.
fn primitive(position) {
    "undecided"
}

// For --symmetry: the same position for a board and its mirror image.
fn canonical(position) {
    let p = position.points;
    let mirrored = [p[1], p[0], p[2], p[4], p[3]];
    if mirrored.to_string() < p.to_string() {
        position.points = mirrored;
    }
    position
}

fn draw(position) {
    let p = position.points;
    `1${p[0]}      2${p[1]}
 | \    / |
 |   3${p[2]}   |
 | /    \ |
4${p[3]} ---- 5${p[4]}
Turn: ${position.turn}`
}
